package io.github.catanengine.internal.rules;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Place;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Topology;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.Reach;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Requirement;
import org.jspecify.annotations.Nullable;

/** Where pieces may go: on a free place on land, connected, and buildings at a distance. */
final class Placement {
  private Placement() {}

  /** Adds the moves with which the player on turn places a road, a settlement or a city. */
  static void list(State s, int piece, Moves out) {
    int seat = s.current();
    if (s.pieces().left(seat, piece) == 0) {
      return;
    }
    Topology places = s.rules().places;
    int offset = s.rules().catalogue.build(piece, 0);
    if (piece == Box.CITY) {
      s.reach().listSettlements(seat, places.corners, offset, out);
    } else if (piece == Box.SETTLEMENT && s.isSettingUp()) {
      s.reach().listOpen(0, places.corners, offset, out);
    } else if (piece == Box.SETTLEMENT) {
      s.reach().listReached(seat, 0, places.corners, offset, out);
    } else if (s.draftCorner() == State.NONE) {
      s.reach().listReached(seat, places.corners, places.firstHex(), offset, out);
    } else {
      for (int side : places.sidesAt(s.draftCorner())) {
        out.set(offset + side, s.reach().isOpen(side));
      }
    }
    for (int place : s.rules().hooks.disputedPlaces(piece)) {
      if (piece == Box.CITY || (mayConnect(s, seat, piece, place) && s.pieces().isFree(place))) {
        amend(s, piece, place, offset + place, out);
      }
    }
  }

  private static boolean mayConnect(State s, int seat, int piece, int place) {
    return s.rules().hooks.waiveConnection || isConnected(s, seat, piece, place);
  }

  /** Gives the variants their say on one place. Waivers matter only where the list lacks it. */
  private static void amend(State s, int piece, int place, int move, Moves out) {
    int seat = s.current();
    if (piece == Box.CITY || !s.reach().isOpen(place) || !isConnected(s, seat, piece, place)) {
      out.set(move, allows(s, seat, piece, place));
    } else if (unmet(s, seat, piece, place) != null) {
      out.set(move, false);
    }
  }

  /** Returns whether the player on turn could place a road anywhere. */
  static boolean hasRoadSite(State s) {
    int seat = s.current();
    if (s.pieces().left(seat, Box.ROAD) == 0) {
      return false;
    }
    int side = s.reach().nextReached(seat, s.rules().places.corners);
    for (; side != Reach.END; side = s.reach().nextReached(seat, side + 1)) {
      if (allowsRoad(s, side)) {
        return true;
      }
    }
    for (int disputed : s.rules().hooks.disputedPlaces(Box.ROAD)) {
      if (allowsRoad(s, disputed)) {
        return true;
      }
    }
    return false;
  }

  private static boolean allowsRoad(State s, int side) {
    return allows(s, s.current(), Box.ROAD, side)
        && Restrictions.allow(s, s.current(), s.rules().catalogue.build(Box.ROAD, side));
  }

  static boolean allows(State s, int seat, int piece, int place) {
    return obstacle(s, seat, piece, place) == null && unmet(s, seat, piece, place) == null;
  }

  static @Nullable Refusal check(State s, int seat, int piece, int place) {
    return refusal(s, seat, piece, place, obstacle(s, seat, piece, place));
  }

  /** Checks a piece of a position, whose roads need not connect. */
  static @Nullable Refusal checkSite(State s, int seat, int piece, int place) {
    return refusal(
        s, seat, piece, place, piece == Box.CITY ? null : siteObstacle(s, seat, piece, place));
  }

  private static Refusal.@Nullable Code obstacle(State s, int seat, int piece, int place) {
    if (s.pieces().left(seat, piece) == 0) {
      return Refusal.Code.NO_PIECE_LEFT;
    } else if (piece == Box.CITY) {
      return s.pieces().has(seat, Box.SETTLEMENT, place) ? null : Refusal.Code.NO_SETTLEMENT;
    }
    Refusal.Code obstacle = siteObstacle(s, seat, piece, place);
    return obstacle != null || isConnected(s, seat, piece, place)
        ? obstacle
        : unlessWaived(Refusal.Code.NOT_CONNECTED, s, seat, piece, place);
  }

  private static Refusal.@Nullable Code siteObstacle(State s, int seat, int piece, int place) {
    if (!s.pieces().isFree(place)) {
      return Refusal.Code.OCCUPIED;
    }
    boolean building = s.rules().box.pieces.get(piece).isBuilding();
    Refusal.Code obstacle = null;
    if ((building || piece == Box.ROAD) && !s.rules().layout.touchesLand(place)) {
      obstacle = unlessWaived(Refusal.Code.NOT_ON_LAND, s, seat, piece, place);
    }
    if (obstacle == null && building && builtNeighbor(s, place) != State.NONE) {
      obstacle = unlessWaived(Refusal.Code.DISTANCE_RULE, s, seat, piece, place);
    }
    return obstacle;
  }

  /** A starting settlement needs no road, and its road must touch it. */
  private static boolean isConnected(State s, int seat, int piece, int place) {
    if (piece == Box.ROAD && s.draftCorner() != State.NONE) {
      Topology places = s.rules().places;
      return places.end(place, 0) == s.draftCorner() || places.end(place, 1) == s.draftCorner();
    }
    return piece > Box.CITY
        || (piece == Box.SETTLEMENT && s.isSettingUp())
        || s.reach().reaches(seat, place);
  }

  private static int builtNeighbor(State s, int corner) {
    for (int neighbor : s.rules().places.neighbors(corner)) {
      if (s.pieces().hasBuilding(neighbor)) {
        return neighbor;
      }
    }
    return State.NONE;
  }

  private static Refusal.@Nullable Code unlessWaived(
      Refusal.Code rule, State s, int seat, int piece, int place) {
    for (Hooks.Waiver waiver : s.rules().hooks.waivers) {
      if (waiver.piece() == piece
          && waiver.places().get(place)
          && waiver.rule().equals(rule)
          && waiver.when().test(GameReader.of(s), proposed(s, seat, piece, place))) {
        return null;
      }
    }
    return rule;
  }

  private static @Nullable Requirement<PlacedPiece> unmet(State s, int seat, int piece, int place) {
    for (Hooks.Placement added : s.rules().hooks.placements) {
      if (added.piece() == piece
          && added.places().get(place)
          && !added.rule().isMet(GameReader.of(s), proposed(s, seat, piece, place))) {
        return added.rule();
      }
    }
    return null;
  }

  private static PlacedPiece proposed(State s, int seat, int piece, int place) {
    return PlacedPiece.of(
        s.player(seat), s.rules().box.pieces.get(piece), s.rules().places.place(place));
  }

  private static @Nullable Refusal refusal(
      State s, int seat, int piece, int place, Refusal.@Nullable Code obstacle) {
    if (obstacle != null) {
      return Refusal.of(obstacle, explain(s, proposed(s, seat, piece, place), place, obstacle));
    }
    Requirement<PlacedPiece> unmet = unmet(s, seat, piece, place);
    return unmet == null ? null : unmet.refusal(GameReader.of(s), proposed(s, seat, piece, place));
  }

  private static String explain(State s, PlacedPiece wanted, int place, Refusal.Code obstacle) {
    Player player = wanted.owner();
    Place name = wanted.place();
    if (obstacle.equals(Refusal.Code.NO_PIECE_LEFT)) {
      return player + " has no " + wanted.piece() + " left";
    } else if (obstacle.equals(Refusal.Code.NO_SETTLEMENT)) {
      return player + " has no settlement on " + name;
    } else if (obstacle.equals(Refusal.Code.OCCUPIED)) {
      return "there is already " + s.pieces().describe(s.rules(), place);
    } else if (obstacle.equals(Refusal.Code.NOT_ON_LAND)) {
      return name + " is not on land";
    } else if (obstacle.equals(Refusal.Code.DISTANCE_RULE)) {
      return name + " is next to " + s.pieces().describe(s.rules(), builtNeighbor(s, place));
    } else if (name instanceof Corner) {
      return name + " is not on a road of " + player + "'s";
    }
    return s.draftCorner() == State.NONE
        ? name + " continues no road or building of " + player + "'s"
        : name
            + " does not touch the new settlement on "
            + s.rules().places.corner(s.draftCorner());
  }
}
