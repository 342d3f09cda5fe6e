package io.github.catanengine.variants.knights.model;

import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Counter;

/** The numbers that a game keeps. A player's level is {@linkplain Area#level its area's}. */
public final class Counters {
  /** The steps that the barbarians have made, from 0 to 6. At the seventh they attack. */
  public static final Counter BARBARIANS = Counter.shared("barbarians");

  /** 1 once the barbarians have attacked. Until then the robber is idle. */
  public static final Counter ATTACKED = Counter.shared("attacked");

  /** A player's Defender cards, worth a point each. */
  public static final Counter DEFENDER = Counter.named("defender").withPoints(1);

  /** How many metropolises a player holds, worth 2 points each on top of their cities. */
  public static final Counter METROPOLISES = Counter.named("metropolises").withPoints(2);

  /** 1 for the player who holds the merchant, which is worth a point. */
  public static final Counter MERCHANT = Counter.named("merchant-held").withPoints(1);

  /** How many of Printer and Constitution lie before a player, worth a point each. */
  public static final Counter VICTORY_CARDS = Counter.named("victory-cards").withPoints(1);

  /** How many of a player's cards have yet to change hands for a Wedding or a Master Merchant. */
  public static final Counter CARDS_OWED = Counter.named("cards-owed");

  /** 1 once a Commercial Harbor has been played in this turn. */
  public static final Counter COMMERCIAL_HARBOR = Counter.shared("commercial-harbor").forATurn();

  /** 1 for a player who has been offered a barter in this turn. */
  public static final Counter BARTERED = Counter.named("bartered").forATurn();

  /** How many Merchant Fleets a player has played in this turn. See {@link #merchantFleet}. */
  public static final Counter MERCHANT_FLEETS = Counter.named("merchant-fleets").forATurn();

  private Counters() {}

  /** Returns the counter that is 1 once a Merchant Fleet has named a kind in this turn. */
  public static Counter merchantFleet(Resource kind) {
    return Counter.shared(kind + "-fleet").forATurn();
  }
}
