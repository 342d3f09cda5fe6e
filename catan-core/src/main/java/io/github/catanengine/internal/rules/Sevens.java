package io.github.catanengine.internal.rules;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.ruleset.Verbs;
import io.github.catanengine.internal.state.BoardChanges;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.text.Words;
import org.jspecify.annotations.Nullable;

/** A roll of 7: big hands lose half, and then the robber moves. */
final class Sevens {
  private Sevens() {}

  static void begin(State s) {
    for (int seat = 0; seat < s.rules().seats; seat++) {
      int size = s.handSize(seat);
      if (size > limit(s, seat) && size > 1) {
        CardChanges.requireDiscard(s, seat, size / 2);
      }
    }
    BoardChanges.activateRobber(s);
  }

  static int limit(State s, int seat) {
    return GameReader.adjust(
        s, seat, s.rules().options.discardLimit(), s.rules().hooks.discardLimits);
  }

  /** Discards are listed one card at a time. */
  static void list(State s, int seat, Moves out) {
    if (Seats.has(s.debtors(), seat)) {
      out.addAll(
          s.rules().catalogue.first(Verbs.DISCARD), s.rules().box.cardLanes.kindsIn(s.hand(seat)));
    }
  }

  static @Nullable Refusal check(State s, int seat, long cards, int count) {
    int owed = s.discardsOwed(seat);
    if (s.phase() != Phases.DISCARD || owed == 0) {
      return Turns.waiting(s, seat);
    } else if (count == 0 || count > owed) {
      return Refusal.of(
          Refusal.Code.WRONG_CARDS,
          s.player(seat) + " has " + Words.count(owed, "card") + " to discard, not " + count);
    }
    return Costs.check(s, seat, cards, "that discard");
  }

  static void discard(State s, int seat, int kind) {
    CardChanges.discard(s, seat, s.rules().box.cardLanes.one(kind), 1);
  }

  static void discard(State s, int seat, Cards cards) {
    CardChanges.discard(s, seat, s.rules().box.pack(cards), cards.size());
  }

  /** Nobody owes more than they hold, even if a variant has taken cards since the roll. */
  static void forgiveUnpayable(State s) {
    for (int left = s.debtors(); left != 0; left = Seats.rest(left)) {
      int seat = Seats.first(left);
      if (s.discardsOwed(seat) > s.handSize(seat)) {
        CardChanges.requireDiscard(s, seat, s.handSize(seat));
      }
    }
  }
}
