package io.github.catanengine.internal.rules;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Place;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Topology;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.Reach;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Sentence;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where pieces may go: on a free place on land, connected, and buildings at a distance. */
public final class Placement {
  private Placement() {}

  /** Adds {@code offset + place} wherever a seat can place a road, a settlement or a city. */
  static void list(State s, int seat, int piece, int offset, Moves out) {
    if (s.pieces().left(seat, piece) == 0) {
      return;
    }
    Topology places = s.rules().places;
    if (piece == Box.CITY) {
      s.reach().listSettlements(seat, places.corners, offset, out);
    } else if (piece == Box.SETTLEMENT && s.isSettingUp()) {
      s.reach().listOpen(0, places.corners, offset, out);
    } else if (piece == Box.SETTLEMENT) {
      s.reach().listReached(seat, 0, places.corners, offset, out);
    } else if (!followsSettlement(s, seat)) {
      s.reach().listReached(seat, places.corners, places.firstHex(), offset, out);
    } else {
      for (int side : places.sidesAt(s.draftCorner())) {
        out.set(offset + side, s.reach().isOpen(side));
      }
    }
    if (s.rules().hasVariants) {
      amend(s, seat, piece, offset, out);
    }
  }

  /**
   * Variants' rules matter only where the list has a place, and their waivers where it lacks it.
   */
  private static void amend(State s, int seat, int piece, int offset, Moves out) {
    Hooks hooks = s.rules().hooks;
    for (Hooks.Placement added : hooks.placements) {
      if (added.piece() == piece) {
        dropForbidden(s, seat, added, offset, out);
      }
    }
    for (int place : hooks.waivedPlaces[piece]) {
      boolean connected = isConnected(s, seat, piece, place);
      if ((connected ? !s.reach().isOpen(place) : hooks.waiveConnection)
          && s.pieces().isFree(place)) {
        out.set(offset + place, allows(s, seat, piece, place));
      }
    }
  }

  /** Goes backwards, as the piece's moves are the last that were listed. */
  private static void dropForbidden(
      State s, int seat, Hooks.Placement added, int offset, Moves out) {
    Topology places = s.rules().places;
    int first = added.piece() == Box.ROAD ? places.corners : 0;
    int end = added.piece() == Box.ROAD ? places.firstHex() : places.corners;
    for (int i = out.size() - 1; i >= 0 && out.get(i) >= offset + first; i--) {
      int place = out.get(i) - offset;
      if (place < end
          && added.places().has(place)
          && !meets(new Case(s, seat, false), added, place)) {
        out.set(offset + place, false);
      }
    }
  }

  /** Returns whether a seat could place a road anywhere. */
  static boolean hasRoadSite(State s, int seat) {
    return s.rules().hasVariants
        ? LegalMoves.atAnyTime(s, seat, Building.ROAD).size() > 0
        : s.pieces().left(seat, Box.ROAD) > 0
            && (followsSettlement(s, seat)
                || s.reach().nextReached(seat, s.rules().places.corners) != Reach.END);
  }

  static boolean allows(State s, int seat, int piece, int place) {
    return check(new Case(s, seat, /* explains= */ false), piece, place);
  }

  static boolean check(Case c, int piece, int place) {
    State s = c.s;
    boolean upgrade = piece == Box.CITY && s.pieces().has(c.seat, Box.SETTLEMENT, place);
    return c.require(
            s.pieces().left(c.seat, piece) > 0,
            Refusal.Code.NO_PIECE_LEFT,
            () -> Reasons.NO_PIECE_LEFT.with(c.player(), s.rules().box.pieces.get(piece)))
        && (upgrade || checkNew(c, piece, place))
        && meetsAdded(c, piece, place);
  }

  /** Checks a piece of a position, whose roads need not connect. */
  public static @Nullable Refusal checkSite(State s, int seat, int piece, int place) {
    Case c = new Case(s, seat, /* explains= */ true);
    boolean fits = (piece == Box.CITY || checkSite(c, piece, place)) && meetsAdded(c, piece, place);
    return fits ? null : c.refusal();
  }

  private static boolean checkSite(Case c, int piece, int place) {
    State s = c.s;
    Place name = s.rules().places.place(place);
    boolean building = s.rules().box.pieces.get(piece).isBuilding();
    int neighbor = building ? s.pieces().builtNeighbor(s.rules().places, place) : State.NONE;
    return c.demand(
            s.pieces().isFree(place),
            Refusal.Code.OCCUPIED,
            () -> Reasons.OCCUPIED.with(s.pieces().describe(s.rules(), place)))
        && (!(building || piece == Box.ROAD)
            || s.layout().touchesLand(place)
            || lifted(
                c, Refusal.Code.NOT_ON_LAND, piece, place, () -> Reasons.NOT_ON_LAND.with(name)))
        && (neighbor == State.NONE
            || lifted(
                c,
                Refusal.Code.DISTANCE_RULE,
                piece,
                place,
                () -> Reasons.DISTANCE_RULE.with(name, s.pieces().describe(s.rules(), neighbor))));
  }

  /** A city that needs no settlement goes where a settlement could. */
  private static boolean checkNew(Case c, int piece, int place) {
    if (piece == Box.CITY) {
      return c.require(
              false,
              Refusal.Code.NO_SETTLEMENT,
              () -> Reasons.NO_SETTLEMENT.with(c.player(), c.s.rules().places.place(place)))
          && checkNew(c, Box.SETTLEMENT, place)
          && meetsAdded(c, Box.SETTLEMENT, place);
    }
    return checkSite(c, piece, place)
        && (isConnected(c.s, c.seat, piece, place)
            || lifted(c, Refusal.Code.NOT_CONNECTED, piece, place, () -> unconnected(c, place)));
  }

  private static boolean followsSettlement(State s, int seat) {
    return s.draftCorner() != State.NONE && seat == s.current();
  }

  /** A starting settlement needs no road, and its road must touch it. */
  private static boolean isConnected(State s, int seat, int piece, int place) {
    if (piece == Box.ROAD && followsSettlement(s, seat)) {
      Topology places = s.rules().places;
      return places.end(place, 0) == s.draftCorner() || places.end(place, 1) == s.draftCorner();
    }
    return piece > Box.CITY
        || (piece == Box.SETTLEMENT && s.isSettingUp())
        || s.reach().reaches(seat, place);
  }

  private static Sentence unconnected(Case c, int place) {
    Topology places = c.s.rules().places;
    Place name = places.place(place);
    if (places.isCorner(place)) {
      return Reasons.NOT_CONNECTED_CORNER.with(name, c.player());
    }
    return followsSettlement(c.s, c.seat)
        ? Reasons.NOT_CONNECTED_SETUP.with(name, places.corner(c.s.draftCorner()))
        : Reasons.NOT_CONNECTED_SIDE.with(name, c.player());
  }

  /** Fails a broken rule, unless a variant lifts it from the piece or from the action. */
  private static boolean lifted(
      Case c, Refusal.Code rule, int piece, int place, Supplier<Sentence> reason) {
    for (Hooks.Waiver waiver : c.s.rules().hooks.waivers) {
      if (waiver.piece() == piece
          && waiver.places().has(place)
          && waiver.rule().equals(rule)
          && waiver.when().test(code -> code.test(GameReader.of(c.s), proposed(c, piece, place)))) {
        return true;
      }
    }
    return c.require(false, rule, reason);
  }

  static boolean meetsAdded(Case c, int piece, int place) {
    for (Hooks.Placement added : c.s.rules().hooks.placements) {
      if (added.piece() == piece && added.places().has(place) && !meets(c, added, place)) {
        return false;
      }
    }
    return true;
  }

  private static boolean meets(Case c, Hooks.Placement added, int place) {
    return added.rule().test(rule -> c.require(rule, proposed(c, added.piece(), place)));
  }

  private static PlacedPiece proposed(Case c, int piece, int place) {
    Ruleset rules = c.s.rules();
    return PlacedPiece.of(c.player(), rules.box.pieces.get(piece), rules.places.place(place));
  }
}
