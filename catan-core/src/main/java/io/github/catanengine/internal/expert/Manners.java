package io.github.catanengine.internal.expert;

import io.github.catanengine.actions.Offer;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Keeps one player's offers from being a nuisance. */
final class Manners {
  /** Whoever has declined so many offers in a row is asked only once in a turn. */
  private static final int PATIENCE = 10;

  private record Rebuff(Player partner, Cards gives, Cards wants) {}

  private final List<Rebuff> rebuffs = new ArrayList<>();
  private final int[] declinedInARow;

  Manners(int seats) {
    declinedInARow = new int[seats];
  }

  void startTurn() {
    rebuffs.clear();
  }

  /** Notes an answer, of somebody who could have paid or not. */
  void note(Player partner, Offer offer, boolean couldPay, boolean accepted) {
    if (accepted) {
      declinedInARow[partner.seat()] = 0;
    } else {
      declinedInARow[partner.seat()] += couldPay ? 1 : 0;
      rebuffs.add(new Rebuff(partner, offer.gives(), offer.wants()));
    }
  }

  boolean hasHadEnough(Player partner) {
    return declinedInARow[partner.seat()] >= PATIENCE
        && rebuffs.stream().anyMatch(rebuff -> rebuff.partner().equals(partner));
  }

  /** Returns whether a partner will listen, and has not declined as good a swap in this turn. */
  boolean mayAsk(Player partner, Market.Swap swap) {
    return !hasHadEnough(partner)
        && refusals(partner, swap).noneMatch(rebuff -> rebuff.gives().contains(swap.gives()));
  }

  /** Returns how often in this turn a partner has declined to give what a swap asks for. */
  long timesRefused(Player partner, Market.Swap swap) {
    return refusals(partner, swap).count();
  }

  private Stream<Rebuff> refusals(Player partner, Market.Swap swap) {
    return rebuffs.stream()
        .filter(
            rebuff -> rebuff.partner().equals(partner) && swap.wants().contains(rebuff.wants()));
  }
}
