package io.github.catanengine.internal.expert;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Game;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The trades that the player on turn could make with the others, and what each would bring. */
final class Market {
  /** A smaller gain in the lead is not worth anybody's time. */
  static final double LEAST_GAIN = 0.02;

  /** What a trade with one partner adds to the trader's lead, and to the partner's own score. */
  record Terms(Player partner, double gain, double partnersGain) {}

  /** Cards for cards, with the partners who could pay and are worth it, the best first. */
  record Swap(Cards gives, Cards wants, List<Terms> partners) {}

  private final Game game;
  private final Planner planner;
  private final Judge judge;
  private final Situation now;
  private final int trader;
  private final Planner.Choice withoutTrade;

  Market(Game game, Planner planner, Judge judge) {
    this.game = game;
    this.planner = planner;
    this.judge = judge;
    now = planner.situation;
    trader = game.currentPlayer().seat();
    withoutTrade = planner.best();
  }

  /** Returns the swaps of so many cards for so many that the trader would gain by. */
  List<Swap> swaps(int given, int wanted) {
    int[] hand = now.hand(trader);
    int[] onOffer = new int[hand.length];
    for (int seat = 0; seat < now.seats(); seat++) {
      onOffer = seat == trader ? onOffer : Hand.plus(onOffer, now.hand(seat));
    }
    List<int[]> wishes = Hand.picks(onOffer, wanted);
    List<Swap> swaps = new ArrayList<>();
    for (int[] gives : Hand.picks(hand, given)) {
      for (int[] wants : wishes) {
        List<Terms> partners = shareAKind(gives, wants) ? List.of() : partners(gives, wants);
        if (!partners.isEmpty()) {
          List<Resource> kinds = game.resources();
          swaps.add(new Swap(Hand.toCards(gives, kinds), Hand.toCards(wants, kinds), partners));
        }
      }
    }
    return swaps;
  }

  private static boolean shareAKind(int[] some, int[] others) {
    for (int kind = 0; kind < some.length; kind++) {
      if (some[kind] > 0 && others[kind] > 0) {
        return true;
      }
    }
    return false;
  }

  private List<Terms> partners(int[] gives, int[] wants) {
    if (!anybodyHolds(wants)) {
      return List.of();
    }
    Planner.Choice choice = planner.bestWith(exchanged(trader, gives, wants));
    if (choice.lead() < withoutTrade.lead() + LEAST_GAIN) {
      return List.of();
    }
    List<Terms> partners = new ArrayList<>();
    for (Player partner : game.players()) {
      int seat = partner.seat();
      if (seat != trader
          && Hand.covers(now.hand(seat), wants)
          && (choice.lead() >= Outlook.WON || !isAboutToWin(now, seat))) {
        int[] theirs = exchanged(seat, wants, gives);
        double gain = outlookAfter(choice, seat, theirs).lead(trader) - withoutTrade.lead();
        if (gain >= LEAST_GAIN) {
          double theirGain =
              judge.score(now, seat, theirs) - judge.score(now, seat, now.hand(seat));
          partners.add(new Terms(partner, gain, theirGain));
        }
      }
    }
    partners.sort(Comparator.comparingDouble(Terms::gain).reversed());
    return partners;
  }

  private boolean anybodyHolds(int[] cards) {
    for (int seat = 0; seat < now.seats(); seat++) {
      if (seat != trader && Hand.covers(now.hand(seat), cards)) {
        return true;
      }
    }
    return false;
  }

  /** Returns what a trade adds to a seat's lead, once the trader has made the most of it. */
  double gain(int seat, int partner, int[] gives, int[] wants) {
    Planner.Choice choice = planner.bestWith(exchanged(trader, gives, wants));
    return outlookAfter(choice, partner, exchanged(partner, wants, gives)).lead(seat)
        - planner.outlookAfter(withoutTrade).lead(seat);
  }

  /** Returns whether a trade would let the trader win at once. */
  boolean wins(int[] gives, int[] wants) {
    return planner.bestWith(exchanged(trader, gives, wants)).lead() >= Outlook.WON;
  }

  private Outlook outlookAfter(Planner.Choice choice, int partner, int[] partnersHand) {
    return planner
        .outlookAfter(choice)
        .with(partner, judge.score(choice.plan().situation, partner, partnersHand));
  }

  private int[] exchanged(int seat, int[] gives, int[] gets) {
    return Hand.plus(Hand.minus(now.hand(seat), gives), gets);
  }

  /** Returns whether a seat may be two points from winning, if every other unseen card is one. */
  static boolean isAboutToWin(Situation situation, int seat) {
    Holdings of = situation.holdings[seat];
    return of.target - of.points - of.unseenCards / 2 <= 2;
  }
}
