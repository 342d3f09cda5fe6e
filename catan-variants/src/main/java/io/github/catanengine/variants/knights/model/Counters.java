package io.github.catanengine.variants.knights.model;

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

  private Counters() {}
}
