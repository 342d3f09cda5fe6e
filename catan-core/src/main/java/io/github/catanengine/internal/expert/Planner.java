package io.github.catanengine.internal.expert;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BankTrade;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Game;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the best way to spend a hand in the turn in progress, with the bank's help. The plans that
 * it finds for one hand serve for the next, which makes it cheap to ask what a trade would bring.
 */
final class Planner {
  /** A huge hand has more ways to be spent than are worth trying. */
  private static final int MOST_VISITS = 400;

  private static final int NO_TRADE = -1;

  /** A plan, with the lead that it leaves the player and the action to take now. */
  record Choice(Plan plan, double lead, Action step) {}

  final Situation situation;
  private final Player player;
  private final int seat;
  private final Judge judge;
  private final Siting siting;
  private final List<Resource> kinds;
  private final Map<Purchase, int[]> prices = new EnumMap<>(Purchase.class);
  private final int[] bank;
  private final Plan idle;

  private Plan best;
  private double bestLead;
  private int bestTrade;
  private int visits;

  /** Plans for the player on turn. */
  Planner(Game game, Situation situation, Judge judge) {
    this.situation = situation;
    this.judge = judge;
    player = game.currentPlayer();
    seat = player.seat();
    siting = new Siting(game, player, judge);
    kinds = game.resources();
    bank = Hand.of(game.allows(Turn.Right.BANK_TRADE) ? game.bank() : Cards.none(), kinds);
    if (game.allows(Turn.Right.BUILD)) {
      Purchase.ALL.forEach(it -> prices.put(it, Hand.of(it.price(game, player), kinds)));
    }
    idle =
        new Plan(
            situation,
            judge.outlook(situation),
            seat,
            Purchase.CARD,
            null,
            0,
            situation.hand(seat));
    best = idle;
  }

  Choice best() {
    return bestWith(situation.hand(seat));
  }

  Choice bestWith(int[] hand) {
    bestLead = Double.NEGATIVE_INFINITY;
    visits = 0;
    visit(idle, hand.clone(), NO_TRADE);
    Action step =
        bestTrade != NO_TRADE
            ? BankTrade.of(
                player, kinds.get(bestTrade / bank.length), kinds.get(bestTrade % bank.length))
            : best.opening != null ? best.opening : EndTurn.of(player);
    return new Choice(best, bestLead, step);
  }

  /** Returns all seats' scores after a choice. */
  Outlook outlookAfter(Choice choice) {
    return choice.plan().outlook.with(seat, choice.lead() + choice.plan().field);
  }

  /** Tries stopping at a plan, and going on. The trade is the first that can be made right now. */
  private void visit(Plan plan, int[] hand, int trade) {
    visits++;
    weigh(plan, hand, trade);
    int[] rates = plan.situation.rates(seat);
    for (int gives = 0; gives < hand.length; gives++) {
      for (int wants = 0; wants < Hand.BASE_KINDS && hand[gives] >= rates[gives]; wants++) {
        if (wants != gives && bank[wants] > 0) {
          weigh(plan, traded(hand, gives, rates[gives], wants), first(trade, gives, wants, rates));
        }
      }
    }
    for (Purchase purchase : Purchase.ALL) {
      int[] price = prices.get(purchase);
      if (price != null
          && purchase.mayFollow(plan.last)
          && visits < MOST_VISITS
          && bestLead < Outlook.WON
          && Hand.shortfall(hand, price, rates) == 0) {
        plan.sequels
            .computeIfAbsent(purchase, it -> siting.extend(plan, it, price))
            .ifPresent(sequel -> pay(sequel, price, rates, hand, trade, 0));
      }
    }
  }

  /** Tries each way to pay a price. Kinds go to the bank in order, since the order is no matter. */
  private void pay(Plan plan, int[] price, int[] rates, int[] hand, int trade, int fromKind) {
    int wants = Hand.firstMissing(hand, price);
    if (wants < 0) {
      visit(plan, Hand.minus(hand, price), trade);
      return;
    }
    for (int gives = fromKind; gives < hand.length && bank[wants] > 0; gives++) {
      if (hand[gives] - price[gives] >= rates[gives] && visits < MOST_VISITS) {
        int[] next = traded(hand, gives, rates[gives], wants);
        pay(plan, price, rates, next, first(trade, gives, wants, rates), gives);
      }
    }
  }

  private static int[] traded(int[] hand, int gives, int rate, int wants) {
    int[] next = hand.clone();
    next[gives] -= rate;
    next[wants]++;
    return next;
  }

  /** Trades go before purchases, which may end trading, unless they wait for a harbor. */
  private int first(int earlier, int gives, int wants, int[] rates) {
    boolean possible =
        rates[gives] == situation.rates(seat)[gives] && situation.hand(seat)[gives] >= rates[gives];
    return earlier == NO_TRADE && possible ? gives * bank.length + wants : earlier;
  }

  private void weigh(Plan plan, int[] hand, int trade) {
    double lead = leadAfter(plan, hand);
    if (lead > bestLead) {
      best = plan;
      bestLead = lead;
      bestTrade = trade;
    }
  }

  private double leadAfter(Plan plan, int[] hand) {
    Holdings after = plan.situation.holdings[seat];
    // Whoever has the score already, and has not won, needs something else.
    boolean scoreWins = situation.holdings[seat].points < after.target;
    if (scoreWins && after.points >= after.target) {
      return Outlook.WON;
    }
    double lead = judge.score(plan.situation, seat, hand) - plan.field;
    if (plan.draws > 0 && after.points == after.target - 1) {
      double noPoint = StrictMath.pow(1 - after.hopedPoints / plan.draws, plan.draws);
      return Outlook.leadOf(1 - noPoint * Outlook.chanceOf(-lead));
    }
    return lead;
  }
}
