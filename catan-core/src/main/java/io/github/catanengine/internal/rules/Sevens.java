package io.github.catanengine.internal.rules;

import io.github.catanengine.actions.Discard;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.state.BoardChanges;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;

/** A roll of 7: big hands lose half, and then the robber moves. */
final class Sevens {
  /** Discards are listed one card at a time. */
  static final Rule<Discard> DISCARD =
      new Rule<>("discard", Discard.class) {
        @Override
        boolean check(Case c, Discard discard) {
          int owed = c.s.discardsOwed(c.seat);
          int count = discard.cards().size();
          return ((c.s.phase() == Phases.DISCARD && owed > 0)
                  || c.refuse(() -> Waiting.refusal(c.s, c.seat)))
              && c.demand(
                  count > 0 && count <= owed,
                  Refusal.Code.WRONG_CARDS,
                  () -> Reasons.WRONG_DISCARD.with(c.player(), owed, count))
              && Costs.demand(
                  c, c.s.rules().box.pack(discard.cards()), Reasons.LACKS_CARDS_DISCARD::with);
        }

        @Override
        void list(State s, int seat, Moves out) {
          if (Seats.has(s.debtors(), seat)) {
            out.addAll(first(s), s.rules().box.cardLanes.kindsIn(s.hand(seat)));
          }
        }

        @Override
        void perform(State s, int seat, int kind) {
          CardChanges.discard(s, seat, s.rules().box.cardLanes.one(kind), 1);
        }

        @Override
        void perform(State s, int seat, Discard discard) {
          CardChanges.discard(s, seat, s.rules().box.pack(discard.cards()), discard.cards().size());
        }

        @Override
        boolean canBeRun() {
          return false;
        }
      };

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
