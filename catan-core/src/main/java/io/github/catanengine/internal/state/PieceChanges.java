package io.github.catanengine.internal.state;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.events.AwardChanged;
import io.github.catanengine.events.CityBuilt;
import io.github.catanengine.events.PieceMoved;
import io.github.catanengine.events.PiecePlaced;
import io.github.catanengine.events.PieceRemoved;
import io.github.catanengine.events.PieceSwapped;
import io.github.catanengine.events.RoadBuilt;
import io.github.catanengine.events.RoadLengthChanged;
import io.github.catanengine.events.SettlementBuilt;
import io.github.catanengine.events.SupplyChanged;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Topology;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.Optional;

/** The operations on pieces and awards. Callers have made sure that they are sound. */
public final class PieceChanges {
  private static final int MOST_PIECES = 9999;

  static final EventType.Family EVENTS = new EventType.Family();

  private static final EventType<RoadBuilt> ROAD_BUILT =
      EVENTS.add(RoadBuilt.class, (s, e) -> place(s, e.player(), Piece.ROAD, e.side()));
  private static final EventType<SettlementBuilt> SETTLEMENT_BUILT =
      EVENTS.add(
          SettlementBuilt.class, (s, e) -> place(s, e.player(), Piece.SETTLEMENT, e.corner()));
  private static final EventType<CityBuilt> CITY_BUILT =
      EVENTS.add(CityBuilt.class, (s, e) -> place(s, e.player(), Piece.CITY, e.corner()));
  private static final EventType<PiecePlaced> PLACED =
      EVENTS.add(
          PiecePlaced.class,
          (s, e) -> place(s, e.piece().owner(), e.piece().piece(), e.piece().place()));
  private static final EventType<PieceMoved> MOVED =
      EVENTS.add(
          PieceMoved.class,
          (s, e) -> {
            int from = Guards.placeOf(s, e.piece());
            move(s, from, Guards.freePlace(s, s.pieces.kind(from), e.to()));
          });
  private static final EventType<PieceSwapped> SWAPPED =
      EVENTS.add(
          PieceSwapped.class,
          (s, e) -> {
            int place = Guards.placeOf(s, e.piece());
            swap(s, place, Guards.pieceToSwapIn(s, place, e.kind()));
          });
  private static final EventType<PieceRemoved> REMOVED =
      EVENTS.add(PieceRemoved.class, (s, e) -> remove(s, Guards.placeOf(s, e.piece())));
  private static final EventType<SupplyChanged> SUPPLY_CHANGED =
      EVENTS.add(
          SupplyChanged.class,
          (s, e) ->
              addToSupply(
                  s,
                  s.rules.ownerOf(e.player()),
                  s.rules.box.pieces.indexOf(e.piece()),
                  e.change()));
  private static final EventType<RoadLengthChanged> LENGTH_CHANGED =
      EVENTS.add(
          RoadLengthChanged.class,
          (s, e) -> {
            checkArgument(
                e.length() >= 0 && e.length() <= s.rules.places.sides, "no road is that long");
            setRoadLength(s, s.rules.ownerOf(e.player()), e.length());
          });
  private static final EventType<AwardChanged> AWARD_CHANGED =
      EVENTS.add(
          AwardChanged.class,
          () ->
              Codec.of(
                  "award-changed",
                  AwardChanged.class,
                  PieceChanges::awardChanged,
                  Field.of("award", Form.AWARD, AwardChanged::award),
                  Field.of("holder", Form.PLAYER.optional(), AwardChanged::holder)),
          (s, e) ->
              setHolder(
                  s,
                  s.rules.hooks.awards.indexOf(e.award()),
                  e.holder().map(s.rules::ownerOf).orElse(Seats.NOBODY)),
          (e, viewer) -> e);

  private PieceChanges() {}

  public static void place(State s, int seat, int piece, int place) {
    s.piecesToChange().put(s.rules, seat, piece, place);
    s.noteScored(Seats.of(seat));
    if (piece == Box.SETTLEMENT && s.draftNumber > 0 && seat == s.current && s.draftCorner < 0) {
      s.draftCorner = (short) place;
    }
    if (s.hearsAny()) {
      tellPlaced(s, s.player(seat), piece, place);
    }
  }

  private static void place(State s, Player owner, Piece kind, Place place) {
    int seat = s.rules.ownerOf(owner);
    int piece = s.rules.box.pieces.indexOf(kind);
    place(s, seat, piece, Guards.placeFor(s, seat, piece, place));
  }

  private static void tellPlaced(State s, Player owner, int piece, int place) {
    Topology places = s.rules.places;
    if (piece == Box.ROAD && s.hears(ROAD_BUILT)) {
      s.log(ROAD_BUILT, RoadBuilt.of(owner, places.side(place)));
    } else if (piece == Box.SETTLEMENT && s.hears(SETTLEMENT_BUILT)) {
      s.log(SETTLEMENT_BUILT, SettlementBuilt.of(owner, places.corner(place)));
    } else if (piece == Box.CITY && s.hears(CITY_BUILT)) {
      s.log(CITY_BUILT, CityBuilt.of(owner, places.corner(place)));
    } else if (piece > Box.CITY && s.hears(PLACED)) {
      s.log(PLACED, PiecePlaced.of(s.pieces.describe(s.rules, place)));
    }
  }

  public static void move(State s, int from, int to) {
    Pieces pieces = s.piecesToChange();
    if (s.hears(MOVED)) {
      s.log(MOVED, PieceMoved.of(pieces.describe(s.rules, from), s.rules.places.place(to)));
    }
    int seat = pieces.owner(from);
    int piece = pieces.kind(from);
    pieces.remove(s.rules, from);
    pieces.put(s.rules, seat, piece, to);
    VariantChanges.carryMarkers(s, from, to);
  }

  public static void swap(State s, int place, int piece) {
    Pieces pieces = s.piecesToChange();
    if (s.hears(SWAPPED)) {
      s.log(
          SWAPPED, PieceSwapped.of(pieces.describe(s.rules, place), s.rules.box.pieces.get(piece)));
    }
    int seat = pieces.owner(place);
    pieces.remove(s.rules, place);
    pieces.put(s.rules, seat, piece, place);
    s.noteScored(Seats.of(seat));
  }

  public static void remove(State s, int place) {
    if (s.hears(REMOVED)) {
      s.log(REMOVED, PieceRemoved.of(s.pieces.describe(s.rules, place)));
    }
    s.piecesToChange().remove(s.rules, place);
    VariantChanges.carryMarkers(s, place, State.NONE);
  }

  /** Adds to a supply or takes from it, if that leaves it within bounds. */
  public static void addToSupply(State s, int seat, int piece, int count) {
    Piece kind = s.rules.box.pieces.get(piece);
    long left = (long) s.pieces.left(seat, piece) + count;
    checkArgument(
        left >= 0 && left <= MOST_PIECES,
        "%s's supply cannot have %s of %s",
        s.player(seat),
        left,
        kind);
    if (count != 0) {
      s.piecesToChange().addToSupply(seat, piece, count);
      if (s.hears(SUPPLY_CHANGED)) {
        s.log(SUPPLY_CHANGED, SupplyChanged.of(s.player(seat), kind, count));
      }
    }
  }

  public static void setRoadLength(State s, int seat, int length) {
    s.piecesToChange().setRoadLength(seat, length);
    if (s.hears(LENGTH_CHANGED)) {
      s.log(LENGTH_CHANGED, RoadLengthChanged.of(s.player(seat), length));
    }
  }

  /** Gives an award to a seat, or to NOBODY. */
  public static void setHolder(State s, int award, int seat) {
    s.piecesToChange().setHolder(s.rules, award, seat);
    s.noteScored(Seats.all(s.rules.seats));
    if (s.hears(AWARD_CHANGED)) {
      s.log(
          AWARD_CHANGED,
          awardChanged(s.rules.hooks.awards.get(award), Seats.player(s.rules, seat)));
    }
  }

  private static AwardChanged awardChanged(Award award, Optional<Player> holder) {
    return holder.isPresent() ? AwardChanged.of(award, holder.get()) : AwardChanged.unheld(award);
  }
}
