package io.github.catanengine.internal.rules;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.Scratch;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.spi.Hook;
import java.util.Arrays;
import java.util.stream.Stream;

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
    return s.rules().changesCosts ? adjusted(s, seat, purchase, usual) : usual;
  }

  private static long adjusted(State s, int seat, int purchase, long usual) {
    long cost = usual;
    for (Hooks.Cost change : s.rules().hooks.costs) {
      if (change.purchase() == purchase) {
        cost = changed(s, seat, change.hook(), cost);
      }
    }
    return cost;
  }

  private static long changed(State s, int seat, Authored<Hook.Cost> hook, long usual) {
    Box box = s.rules().box;
    return hook.ask(code -> box.pack(code.of(GameReader.of(s), s.player(seat), box.unpack(usual))));
  }

  static boolean holds(State s, int seat, long cards) {
    return s.rules().box.cardLanes.contains(s.hand(seat), cards);
  }

  /** Returns 1 if a seat holds the cards, and 0 if not. */
  static int covered(State s, int seat, long cards) {
    return s.rules().box.cardLanes.covers(s.hand(seat), cards);
  }

  /** Says that a player lacks the cards for some purpose. */
  @FunctionalInterface
  interface Lack {
    Sentence of(Player player, Cards cards);
  }

  /** Requires the cards of a price, which a variant can forgive. */
  static boolean require(Case c, long cards, Lack lack) {
    return holds(c.s, c.seat, cards)
        || c.waives(Refusal.Code.NOT_ENOUGH_CARDS)
        || (c.explains && demand(c, cards, lack));
  }

  static boolean demand(Case c, long cards, Lack lack) {
    return c.demand(
        holds(c.s, c.seat, cards),
        Refusal.Code.NOT_ENOUGH_CARDS,
        () -> lack.of(c.player(), c.s.rules().box.unpack(cards)));
  }

  /** Pays for a purchase, unless a variant has made it free. */
  static void pay(State s, int seat, long usual) {
    if (s.priceInHand() != 0) {
      CardChanges.payCost(s, seat, due(s, seat, usual));
    }
  }

  /** Returns what a seat pays: the price that a variant has set, or else the usual one. */
  static long due(State s, int seat, long usual) {
    if (!s.rules().hasVariants) {
      return usual;
    }
    return payable(s, seat, s.priceInHand() == Scratch.USUAL_PRICE ? usual : s.priceInHand());
  }

  /** Returns a price, or what a seat holds of it where a variant may have forgiven the rest. */
  static long payable(State s, int seat, long price) {
    if (holds(s, seat, price)) {
      return price;
    }
    Hooks hooks = s.rules().hooks;
    if (Arrays.stream(hooks.amendments)
        .anyMatch(of -> of.mayWaive(Refusal.Code.NOT_ENOUGH_CARDS))) {
      return s.rules().box.cardLanes.common(s.hand(seat), price);
    }
    String fault = "a variant changed a price between the check and the payment";
    throw Stream.concat(
            Arrays.stream(hooks.costs).map(Hooks.Cost::hook), Arrays.stream(hooks.tradeRates))
        .findFirst()
        .map(hook -> hook.fault(fault))
        .orElseGet(() -> new IllegalStateException(fault));
  }
}
