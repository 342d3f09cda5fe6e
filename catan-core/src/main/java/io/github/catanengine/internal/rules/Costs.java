package io.github.catanengine.internal.rules;

import static com.google.common.base.Preconditions.checkState;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.state.State;
import org.jspecify.annotations.Nullable;

/** What purchases cost, and whether a hand covers it. */
final class Costs {
  private Costs() {}

  static long ofPiece(State s, int seat, int piece) {
    return adjust(s, seat, piece, s.rules().box.cost(piece));
  }

  static long ofDevelopmentCard(State s, int seat) {
    return adjust(s, seat, Hooks.DEVELOPMENT_CARD, s.rules().box.developmentCardCost());
  }

  private static long adjust(State s, int seat, int purchase, long usual) {
    long cost = usual;
    for (Hooks.Cost change : s.rules().hooks.costs) {
      if (change.purchase() == purchase) {
        Box box = s.rules().box;
        cost = box.pack(change.hook().of(GameReader.of(s), s.player(seat), box.unpack(cost)));
      }
    }
    return cost;
  }

  static boolean holds(State s, int seat, long cards) {
    return s.rules().box.cardLanes.contains(s.hand(seat), cards);
  }

  /** Returns a price that is about to be paid, unless a variant has raised it since the check. */
  static long due(State s, long price) {
    checkState(
        !s.rules().hasVariants || holds(s, s.current(), price),
        "a variant changed a price between the check and the payment");
    return price;
  }

  /** Returns 1 if a seat holds the cards, and 0 if not. */
  static int covered(State s, int seat, long cards) {
    return s.rules().box.cardLanes.covers(s.hand(seat), cards);
  }

  static @Nullable Refusal check(State s, int seat, long cards, String purpose) {
    return holds(s, seat, cards) ? null : lacking(s, seat, cards, purpose);
  }

  private static Refusal lacking(State s, int seat, long cards, String purpose) {
    return Refusal.of(
        Refusal.Code.NOT_ENOUGH_CARDS,
        s.player(seat)
            + " does not hold the cards for "
            + purpose
            + ": "
            + s.rules().box.unpack(cards));
  }
}
