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
  private static final double LEAST_CHANCE = 0.08;

  /** What an offer must add to the lead off turn, where the other side has picked it. */
  private static final double WARINESS = 0.02;

  private record Rebuff(Player partner, Cards gives, Cards wants) {}

  /** An offer, with the signs for each partner who is wanted and the gain to be expected. */
  private record Proposal(Offer offer, Map<Player, double[]> signs, double promise) {}

  private final Player me;
  private final int offersInATurn;
  private final Observer observer;
  private final Judge judge;
  private final Willingness willingness;
  private final List<Rebuff> refusals = new ArrayList<>();
  private @Nullable Proposal pending;
  private int offersLeft;

  Trader(Player me, int seats, int offersInATurn, Observer observer, Judge judge) {
    this.me = me;
    this.offersInATurn = offersInATurn;
    this.observer = observer;
    this.judge = judge;
    willingness = new Willingness(seats);
    offersLeft = offersInATurn;
  }

  void observe(Event event) {
    if (event instanceof TurnEnded) {
      offersLeft = offersInATurn;
      refusals.clear();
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
    if (!accepted) {
      refusals.add(new Rebuff(partner, pending.offer().gives(), pending.offer().wants()));
    }
  }

  /** Returns the offer that promises most, if any is worth making. */
  Optional<Action> offer(Game game, Planner planner) {
    if (offersLeft == 0
        || !game.options().playerTrades()
        || !game.allows(Turn.Right.PLAYER_TRADE)) {
      return Optional.empty();
    }
    Market market = new Market(game, planner, judge);
    pending =
        Arrays.stream(SHAPES)
            .flatMap(shape -> market.swaps(shape[0], shape[1]).stream())
            .flatMap(swap -> propose(game, swap).stream())
            .filter(proposal -> game.check(proposal.offer()).isEmpty())
            .max(Comparator.comparingDouble(Proposal::promise))
            .orElse(null);
    if (pending == null) {
      return Optional.empty();
    }
    offersLeft--;
    return Optional.of(pending.offer());
  }

  private Optional<Proposal> propose(Game game, Market.Swap swap) {
    Map<Player, double[]> asked = new LinkedHashMap<>();
    double allDecline = 1;
    double gain = 0;
    List<Market.Terms> bestFirst = new ArrayList<>(swap.partners());
    bestFirst.sort(Comparator.comparingDouble(Market.Terms::gain).reversed());
    for (Market.Terms terms : bestFirst) {
      List<Rebuff> earlier = refusalsToGive(terms.partner(), swap.wants());
      double[] signs = Willingness.signs(game, swap, terms, earlier.size());
      double chance = willingness.chance(terms.partner(), signs);
      if (chance >= LEAST_CHANCE
          && earlier.stream().noneMatch(it -> it.gives().contains(swap.gives()))) {
        asked.put(terms.partner(), signs);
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
    double boldness = (1 - StrictMath.pow(allDecline, offersLeft)) / (1 - allDecline);
    return Optional.of(new Proposal(offer, asked, gain * boldness));
  }

  private List<Rebuff> refusalsToGive(Player partner, Cards wants) {
    return refusals.stream()
        .filter(refusal -> refusal.partner().equals(partner) && wants.contains(refusal.wants()))
        .toList();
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
    if (Market.isAboutToWin(now, maker) && !(onTurn && market.wins(asked, offered))) {
      return -Outlook.WON;
    }
    return onTurn
        ? market.gain(me.seat(), maker, asked, offered)
        : market.gain(me.seat(), me.seat(), offered, asked) - WARINESS;
  }
}
