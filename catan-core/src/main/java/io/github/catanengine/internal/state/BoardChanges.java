package io.github.catanengine.internal.state;

import io.github.catanengine.events.AwardChanged;
import io.github.catanengine.events.CityBuilt;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.FreeRoadsChanged;
import io.github.catanengine.events.PieceMoved;
import io.github.catanengine.events.PiecePlaced;
import io.github.catanengine.events.PieceRemoved;
import io.github.catanengine.events.RoadBuilt;
import io.github.catanengine.events.RoadLengthChanged;
import io.github.catanengine.events.RobberActivated;
import io.github.catanengine.events.RobberMoved;
import io.github.catanengine.events.RobberSkipped;
import io.github.catanengine.events.SettlementBuilt;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Topics;
import io.github.catanengine.internal.ruleset.Topology;
import io.github.catanengine.model.Award;

/** The operations on pieces, the robber and awards. Callers have made sure that they are sound. */
public final class BoardChanges {
  private static final long PLACINGS =
      Topics.ROAD_BUILT | Topics.SETTLEMENT_BUILT | Topics.CITY_BUILT | Topics.PIECE_PLACED;

  private BoardChanges() {}

  public static void place(State s, int seat, int piece, int place) {
    s.piecesToChange().put(s.rules, seat, piece, place);
    s.noteScored(Seats.of(seat));
    if (piece == Box.SETTLEMENT && s.draftNumber > 0 && seat == s.current && s.draftCorner < 0) {
      s.draftCorner = (short) place;
    }
    if (s.hears(PLACINGS)) {
      s.log(PLACINGS, placed(s, seat, piece, place));
    }
  }

  private static Event placed(State s, int seat, int piece, int place) {
    Topology places = s.rules.places;
    return switch (piece) {
      case Box.ROAD -> RoadBuilt.of(s.player(seat), places.side(place));
      case Box.SETTLEMENT -> SettlementBuilt.of(s.player(seat), places.corner(place));
      case Box.CITY -> CityBuilt.of(s.player(seat), places.corner(place));
      default -> PiecePlaced.of(s.pieces.describe(s.rules, place));
    };
  }

  public static void move(State s, int from, int to) {
    Pieces pieces = s.piecesToChange();
    if (s.hears(Topics.PIECE_MOVED)) {
      s.log(
          Topics.PIECE_MOVED,
          PieceMoved.of(pieces.describe(s.rules, from), s.rules.places.place(to)));
    }
    int seat = pieces.owner(from);
    int piece = pieces.kind(from);
    pieces.remove(s.rules, from);
    pieces.put(s.rules, seat, piece, to);
  }

  public static void remove(State s, int place) {
    if (s.hears(Topics.PIECE_REMOVED)) {
      s.log(Topics.PIECE_REMOVED, PieceRemoved.of(s.pieces.describe(s.rules, place)));
    }
    s.piecesToChange().remove(s.rules, place);
  }

  public static void setRoadLength(State s, int seat, int length) {
    s.piecesToChange().setRoadLength(seat, length);
    if (s.hears(Topics.ROAD_LENGTH_CHANGED)) {
      s.log(Topics.ROAD_LENGTH_CHANGED, RoadLengthChanged.of(s.player(seat), length));
    }
  }

  /** Gives an award to a seat, or to NOBODY. */
  public static void setHolder(State s, int award, int seat) {
    s.piecesToChange().setHolder(s.rules, award, seat);
    s.noteScored(Seats.all(s.rules.seats));
    if (s.hears(Topics.AWARD_CHANGED)) {
      Award card = s.rules.hooks.awards.get(award);
      s.log(
          Topics.AWARD_CHANGED,
          seat == Seats.NOBODY ? AwardChanged.unheld(card) : AwardChanged.of(card, s.player(seat)));
    }
  }

  public static void activateRobber(State s) {
    s.robberDue = true;
    if (s.hears(Topics.ROBBER_ACTIVATED)) {
      s.log(Topics.ROBBER_ACTIVATED, RobberActivated.of(s.player(s.current)));
    }
  }

  public static void moveRobber(State s, int hex) {
    s.robber = (short) hex;
    s.robberDue = false;
    if (s.hears(Topics.ROBBER_MOVED)) {
      s.log(Topics.ROBBER_MOVED, RobberMoved.of(s.player(s.current), s.rules.places.hex(hex)));
    }
  }

  public static void skipRobber(State s) {
    s.robberDue = false;
    if (s.hears(Topics.ROBBER_SKIPPED)) {
      s.log(Topics.ROBBER_SKIPPED, RobberSkipped.of(s.player(s.current)));
    }
  }

  public static void setFreeRoads(State s, int left) {
    s.freeRoads = (byte) left;
    if (s.hears(Topics.FREE_ROADS_CHANGED)) {
      s.log(Topics.FREE_ROADS_CHANGED, FreeRoadsChanged.of(s.player(s.current), left));
    }
  }
}
