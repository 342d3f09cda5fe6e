package io.github.catanengine.internal.rules;

import static com.google.common.base.Preconditions.checkState;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Catalogue;
import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Hook;
import org.jspecify.annotations.Nullable;

/** Trades with the bank and the harbors, always at the best rate. */
final class BankTrading {
  private BankTrading() {}

  /** Returns a bit for each kind of which the player on turn holds enough for a trade. */
  static int payable(State s) {
    return s.rules().box.cardLanes.kindsReaching(s.hand(s.current()), rates(s, s.current()));
  }

  static void list(State s, int payable, Moves out) {
    if (payable != 0 && s.allows(Turn.Right.BANK_TRADE) && !s.hasPurchased()) {
      int inStock = s.rules().box.cardLanes.kindsIn(s.bank());
      for (int left = payable; left != 0; left &= left - 1) {
        int given = Integer.numberOfTrailingZeros(left);
        out.addAll(s.rules().catalogue.firstBankTrade(given), Catalogue.tradesFor(given, inStock));
      }
    }
  }

  static @Nullable Refusal check(State s, int seat, int given, int taken) {
    Box box = s.rules().box;
    Refusal refusal = Turns.check(s, seat, Turn.Right.BANK_TRADE);
    if (refusal != null) {
      return refusal;
    } else if (s.hasPurchased()) {
      return tradingIsOver();
    } else if (box.cardLanes.count(s.bank(), taken) == 0) {
      return Refusal.of(Refusal.Code.BANK_SHORT, "the bank has no " + box.resources.get(taken));
    }
    return Costs.check(s, seat, box.cardLanes.only(rates(s, seat), given), "that trade");
  }

  static Refusal tradingIsOver() {
    return Refusal.of(
        Refusal.Code.NOT_ALLOWED,
        "with separate phases, the first purchase ends the turn's trading");
  }

  static void trade(State s, int given, int taken) {
    Lanes lanes = s.rules().box.cardLanes;
    long price = Costs.due(s, lanes.only(rates(s, s.current()), given));
    CardChanges.tradeWithBank(s, s.current(), price, lanes.one(taken));
  }

  /** Returns, as a bundle, how many cards of each kind buy one. */
  static long rates(State s, int seat) {
    return s.rules().hooks.tradeRates.length == 0 ? s.estates().rates(seat) : changedRates(s, seat);
  }

  private static long changedRates(State s, int seat) {
    Lanes lanes = s.rules().box.cardLanes;
    long rates = 0;
    for (int kind = 0; kind < lanes.kinds(); kind++) {
      rates += lanes.of(rate(s, seat, kind), kind);
    }
    return rates;
  }

  static int rate(State s, int seat, int kind) {
    Box box = s.rules().box;
    int rate = box.cardLanes.count(s.estates().rates(seat), kind);
    for (Hook.TradeRate hook : s.rules().hooks.tradeRates) {
      rate = hook.of(GameReader.of(s), s.player(seat), box.resources.get(kind), rate);
    }
    checkState(rate >= 1, "a trade rate is 1 or more, not %s", rate);
    return rate;
  }
}
