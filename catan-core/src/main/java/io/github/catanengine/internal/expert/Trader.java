package io.github.catanengine.internal.expert;

import io.github.catanengine.Playout;
import io.github.catanengine.actions.Accept;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Decline;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.OfferAccepted;
import io.github.catanengine.events.OfferDeclined;
import io.github.catanengine.events.TurnEnded;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Game;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes one player's offers, and answers those of the others. */
final class Trader {
  /** How many cards it gives, and how many it asks for. */
  private static final int[][] SHAPES = {{1, 1}, {2, 1}, {1, 2}, {2, 2}};

  /** Nobody is asked who is less likely than this to agree. */
  private static final double LEAST_CHANCE = 0.13;

  /** The most offers that it counts on having, when it weighs a long shot against a safe one. */
  private static final int BOLDEST = 3;

  /** What an offer must add to the lead off turn, where the other side has picked it. */
  private static final double WARINESS = 0.02;

  /** An offer, with the signs for each partner who is wanted and the gain to be expected. */
  private record Proposal(Offer offer, Map<Player, double[]> signs, double promise) {}

  private final Player me;
  private final int offersInATurn;
  private final Observer observer;
  private final Judge judge;
  private final Willingness willingness;
  private final Manners manners;
  private final List<Offer> madeThisTurn = new ArrayList<>();

  /** The swaps for each hand of this turn. A declined offer changes nothing about them. */
  private final Map<Cards, List<Market.Swap>> swaps = new HashMap<>();

  private @Nullable Proposal pending;

  Trader(Player me, int seats, int offersInATurn, Observer observer, Judge judge) {
    this.me = me;
    this.offersInATurn = offersInATurn;
    this.observer = observer;
    this.judge = judge;
    willingness = new Willingness(seats);
    manners = new Manners(seats);
  }

  void observe(Event event) {
    if (event instanceof TurnEnded) {
      madeThisTurn.clear();
      swaps.clear();
      manners.startTurn();
      pending = null;
    } else if (event instanceof OfferAccepted accepted && accepted.offerer().equals(me)) {
      noteAnswer(accepted.player(), true);
    } else if (event instanceof OfferDeclined declined && declined.offerer().equals(me)) {
      noteAnswer(declined.player(), false);
    }
  }

  private void noteAnswer(Player partner, boolean accepted) {
    if (pending == null) {
      return;
    }
    double[] signs = pending.signs().get(partner);
    if (signs != null) {
      willingness.learn(partner, signs, accepted);
    }
    manners.note(partner, pending.offer(), signs != null, accepted);
  }

  /** Returns the offer that promises most, if any is worth making. */
  Optional<Action> offer(Game game, Planner planner) {
    if (madeThisTurn.size() == offersInATurn
        || !game.options().playerTrades()
        || !game.allows(Turn.Right.PLAYER_TRADE)) {
      return Optional.empty();
    }
    pending =
        swaps.computeIfAbsent(game.hand(me), hand -> allSwaps(game, planner)).stream()
            .flatMap(swap -> propose(game, swap).stream())
            .filter(it -> !madeThisTurn.contains(it.offer()) && game.check(it.offer()).isEmpty())
            .max(Comparator.comparingDouble(Proposal::promise))
            .orElse(null);
    if (pending == null) {
      return Optional.empty();
    }
    madeThisTurn.add(pending.offer());
    return Optional.of(pending.offer());
  }

  private List<Market.Swap> allSwaps(Game game, Planner planner) {
    Market market = new Market(game, planner, judge);
    return Arrays.stream(SHAPES).flatMap(it -> market.swaps(it[0], it[1]).stream()).toList();
  }

  /** Addresses a swap to all if several may take it, and else to the best partner. */
  private Optional<Proposal> propose(Game game, Market.Swap swap) {
    boolean mayAskAll = game.players().stream().noneMatch(manners::hasHadEnough);
    Map<Player, double[]> asked = new LinkedHashMap<>();
    double allDecline = 1;
    double gain = 0;
    for (Market.Terms terms : swap.partners()) {
      Player partner = terms.partner();
      double[] signs = Willingness.signs(game, swap, terms, manners.timesRefused(partner, swap));
      double chance = willingness.chance(partner, signs);
      if (chance >= LEAST_CHANCE
          && manners.mayAsk(partner, swap)
          && (mayAskAll || asked.isEmpty())) {
        asked.put(partner, signs);
        gain += allDecline * chance * terms.gain();
        allDecline *= 1 - chance;
      }
    }
    if (asked.isEmpty()) {
      return Optional.empty();
    }
    Offer offer =
        asked.size() == 1
            ? Offer.of(me, swap.gives(), swap.wants(), asked.keySet().iterator().next())
            : Offer.of(me, swap.gives(), swap.wants());
    // While there are offers to fall back on, a long shot costs little.
    int tries = Math.min(offersInATurn - madeThisTurn.size(), BOLDEST);
    double boldness = (1 - StrictMath.pow(allDecline, tries)) / (1 - allDecline);
    return Optional.of(new Proposal(offer, asked, gain * boldness));
  }

  /** Accepts the best of the offers that await the player, or declines one. There must be one. */
  Action answer(List<OpenOffer> offers, List<Action> legal, Deals deals, int dealCount) {
    Map<Action, Double> gains = new LinkedHashMap<>();
    for (OpenOffer offer : offers) {
      gains.put(Decline.of(me, offer.player()), 0.0);
      if (legal.contains(Accept.of(me, offer.player()))) {
        double gain = 0;
        for (int deal = 0; deal < dealCount; deal++) {
          gain += gainOf(offer, deals.get(deal)) / dealCount;
        }
        gains.put(Accept.of(me, offer.player()), gain);
      }
    }
    return Best.of(legal, action -> gains.getOrDefault(action, Double.NEGATIVE_INFINITY));
  }

  private double gainOf(OpenOffer offer, Playout game) {
    Situation now = observer.read(game, me);
    Market market = new Market(game, new Planner(game, now, judge), judge);
    int maker = offer.player().seat();
    int[] offered = Hand.of(offer.gives(), game.resources());
    int[] asked = Hand.of(offer.wants(), game.resources());
    boolean onTurn = game.currentPlayer().equals(me);
    boolean feedsLeader =
        Market.isAboutToWin(now, maker) && !(onTurn && market.wins(asked, offered));
    // A variant may let two players trade off turn, which the market cannot judge.
    if (feedsLeader || !(onTurn || game.currentPlayer().equals(offer.player()))) {
      return -Outlook.WON;
    }
    return onTurn
        ? market.gain(me.seat(), maker, asked, offered)
        : market.gain(me.seat(), me.seat(), offered, asked) - WARINESS;
  }
}
