package io.github.catanengine.internal.rules;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.ruleset.Verbs;
import io.github.catanengine.internal.state.BoardChanges;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Turn;
import org.jspecify.annotations.Nullable;

/** Roads, settlements and cities: when they are free, and when they are paid for. */
final class Building {
  private static final String[] PURPOSES = {"a road", "a settlement", "a city"};

  private Building() {}

  /** Returns a bit for each kind of piece that the player on turn can pay for. */
  static int affordable(State s) {
    int seat = s.current();
    return Costs.covered(s, seat, Costs.ofPiece(s, seat, Box.ROAD)) << Box.ROAD
        | Costs.covered(s, seat, Costs.ofPiece(s, seat, Box.SETTLEMENT)) << Box.SETTLEMENT
        | Costs.covered(s, seat, Costs.ofPiece(s, seat, Box.CITY)) << Box.CITY;
  }

  static void listPurchases(State s, int affordable, Moves out) {
    for (int left = affordable; left != 0; left &= left - 1) {
      Verb.list(s, Verbs.ROAD + Integer.numberOfTrailingZeros(left), out);
    }
  }

  static @Nullable Refusal check(State s, int seat, int piece, int place) {
    boolean free = seat == s.current() && isFree(s, piece);
    Refusal refusal = free ? null : Turns.check(s, seat, Turn.Right.BUILD);
    if (refusal == null) {
      refusal = Placement.check(s, seat, piece, place);
    }
    return refusal != null || free
        ? refusal
        : Costs.check(s, seat, Costs.ofPiece(s, seat, piece), PURPOSES[piece]);
  }

  private static boolean isFree(State s, int piece) {
    return switch (s.phase()) {
      case Phases.SETUP_SETTLEMENT -> piece == Box.SETTLEMENT;
      case Phases.SETUP_ROAD, Phases.FREE_ROAD -> piece == Box.ROAD;
      default -> false;
    };
  }

  static void build(State s, int piece, int place) {
    int seat = s.current();
    if (s.phase() == Phases.MAIN) {
      CardChanges.payCost(s, Costs.due(s, Costs.ofPiece(s, seat, piece)));
    }
    place(s, seat, piece, place);
    if (s.phase() == Phases.SETUP_SETTLEMENT) {
      SetUp.afterSettling(s, place);
    } else if (s.phase() != Phases.MAIN) {
      BoardChanges.setFreeRoads(s, s.freeRoads() - 1);
    }
  }

  static void place(State s, int seat, int piece, int place) {
    BoardChanges.place(s, seat, piece, place);
    LongestRoad.afterPlacing(s, place);
    Awards.reviewPieceAwards(s);
  }
}
