package io.github.catanengine.internal.rules;

import com.google.common.collect.Lists;
import io.github.catanengine.actions.BankTrade;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.Bits;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.ChoiceNumbering;
import io.github.catanengine.internal.ruleset.Kinds;
import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.ruleset.Numbering;
import io.github.catanengine.internal.ruleset.Parts;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Hook;
import java.util.List;

/** Trades with the bank and the harbors, always at the best rate. */
public final class BankTrading {
  /** Its forms are, for each kind that is given, all other kinds. */
  static final Rule<BankTrade> TRADE =
      new Rule<>(Codec.of(BankTrade.class).named("bank").withKeyword("wants", "for")) {
        @Override
        protected Numbering<BankTrade> numbering(Parts parts) {
          return new ChoiceNumbering<BankTrade, List<Resource>>(
              Lists.cartesianProduct(parts.resources(), parts.resources()).stream()
                  .filter(pair -> !pair.get(0).equals(pair.get(1)))
                  .toList(),
              (player, pair) -> BankTrade.of(player, pair.get(0), pair.get(1)),
              trade -> List.of(trade.gives(), trade.wants()));
        }

        @Override
        boolean check(Case c, BankTrade trade) {
          Box box = c.s.rules().box;
          return c.demand(
                  !trade.gives().equals(trade.wants()),
                  Refusal.Code.WRONG_CARDS,
                  () -> Reasons.BANK_SAME_KIND.with())
              && Turns.requireMain(c)
              && Turns.require(c, Turn.Right.BANK_TRADE)
              && demandInBank(c, trade.wants())
              && Costs.require(
                  c,
                  c.priceOr(price(c.s, c.seat, box.resources.find(trade.gives()))),
                  Reasons.LACKS_CARDS_TRADE::with);
        }

        @Override
        void perform(State s, int seat, int form) {
          int others = s.rules().box.resources.size() - 1;
          int given = form / others;
          int taken = form - given * others;
          trade(s, seat, given, taken < given ? taken : taken + 1);
        }

        @Override
        void perform(State s, int seat, BankTrade trade) {
          Kinds<Resource> kinds = s.rules().box.resources;
          trade(s, seat, kinds.find(trade.gives()), kinds.find(trade.wants()));
        }
      };

  private BankTrading() {}

  /** Returns a bit for each kind of which the player on turn holds enough for a trade. */
  static int payable(State s) {
    int seat = s.current();
    return s.rules().hooks.tradeRates.length == 0
        ? s.rules().box.cardLanes.kindsReaching(s.hand(seat), rates(s, seat))
        : payableAtChangedRates(s, seat);
  }

  private static int payableAtChangedRates(State s, int seat) {
    Lanes lanes = s.rules().box.cardLanes;
    int payable = 0;
    for (int held = lanes.kindsIn(s.hand(seat)); held != 0; held &= held - 1) {
      int kind = Integer.numberOfTrailingZeros(held);
      payable |= lanes.count(s.hand(seat), kind) >= rate(s, seat, kind) ? 1 << kind : 0;
    }
    return payable;
  }

  static void list(State s, int payable, Moves out) {
    if (payable != 0 && Turns.allows(s, Turn.Right.BANK_TRADE)) {
      Lanes lanes = s.rules().box.cardLanes;
      int inStock = lanes.kindsIn(s.bank());
      int first = TRADE.first(s);
      for (int left = payable; left != 0; left &= left - 1) {
        int given = Integer.numberOfTrailingZeros(left);
        out.addAll(first + given * (lanes.kinds() - 1), Bits.closeGap(inStock, given));
      }
    }
  }

  /** Demands a card that is a resource, and that the bank holds. */
  static boolean demandResource(Case c, Resource card) {
    return c.demand(
            !card.isCommodity(), Refusal.Code.WRONG_CARDS, () -> Reasons.NOT_A_RESOURCE.with(card))
        && demandInBank(c, card);
  }

  private static boolean demandInBank(Case c, Resource card) {
    Box box = c.s.rules().box;
    return c.demand(
        box.cardLanes.count(c.s.bank(), box.resources.indexOf(card)) > 0,
        Refusal.Code.BANK_SHORT,
        () -> Reasons.BANK_SHORT_RESOURCE.with(card));
  }

  private static void trade(State s, int seat, int given, int taken) {
    long price = Costs.due(s, seat, price(s, seat, given));
    CardChanges.tradeWithBank(s, seat, price, s.rules().box.cardLanes.one(taken));
  }

  private static long price(State s, int seat, int given) {
    return s.rules().box.cardLanes.of(rate(s, seat, given), given);
  }

  /** Returns the bundle of a seat's rates, by their harbors and what variants add to those. */
  private static long rates(State s, int seat) {
    long rates = s.estates().rates(seat);
    for (Authored<Hook.Goods> hook : s.rules().hooks.twoForOne) {
      rates = halved(s, rates, hook, seat);
    }
    return rates;
  }

  private static long halved(State s, long usual, Authored<Hook.Goods> hook, int seat) {
    Box box = s.rules().box;
    long rates = usual;
    try {
      List<Resource> goods = hook.hook().of(GameReader.of(s), s.player(seat));
      for (int i = 0; i < goods.size(); i++) {
        int kind = box.resources.indexOf(goods.get(i));
        rates += box.cardLanes.of(2, kind) - box.cardLanes.only(rates, kind);
      }
      return rates;
    } catch (RuntimeException | Error e) {
      Authored.blame(hook.variant(), e);
      throw e;
    }
  }

  public static int rate(State s, int seat, int kind) {
    Box box = s.rules().box;
    int rate = box.cardLanes.count(rates(s, seat), kind);
    Authored<Hook.TradeRate>[] hooks = s.rules().hooks.tradeRates;
    for (Authored<Hook.TradeRate> hook : hooks) {
      int usual = rate;
      rate =
          hook.count(
              code -> code.of(GameReader.of(s), s.player(seat), box.resources.get(kind), usual));
    }
    if (rate < 1) {
      throw hooks[hooks.length - 1].fault("a trade rate is 1 or more, not " + rate);
    }
    return rate;
  }
}
