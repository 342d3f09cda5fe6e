package io.github.catanengine.variants.knights.model;

import com.google.common.base.CaseFormat;

/** A kind of progress card, by its name in the 5th edition. */
public enum ProgressCard {
  /** Chooses the dice. */
  ALCHEMIST(Area.SCIENCE, 2),
  /** Improves for one commodity less. */
  CRANE(Area.SCIENCE, 2),
  /** Builds a free wall. */
  ENGINEER(Area.SCIENCE, 1),
  /** Swaps two number tokens. */
  INVENTOR(Area.SCIENCE, 2),
  /** Takes 2 grain for each of the player's fields. */
  IRRIGATION(Area.SCIENCE, 2),
  /** Builds a city for less. */
  MEDICINE(Area.SCIENCE, 2),
  /** Takes 2 ore for each of the player's mountains. */
  MINING(Area.SCIENCE, 2),
  /** A point, face up from the moment it is drawn. */
  PRINTER(Area.SCIENCE, 1),
  /** Builds two free roads. */
  ROAD_BUILDING(Area.SCIENCE, 2),
  /** Promotes up to two knights for free. */
  SMITH(Area.SCIENCE, 2),
  /** Barters a resource for a commodity with each opponent. */
  COMMERCIAL_HARBOR(Area.TRADE, 2),
  /** Picks two cards from the hand of an opponent who is ahead. */
  MASTER_MERCHANT(Area.TRADE, 2),
  /** Takes the merchant, for a point and a rate of 2:1. */
  MERCHANT(Area.TRADE, 6),
  /** Gives one kind of card at 2:1 for a turn. */
  MERCHANT_FLEET(Area.TRADE, 2),
  /** Takes up to 2 of a resource from each opponent. */
  RESOURCE_MONOPOLY(Area.TRADE, 4),
  /** Takes 1 of a commodity from each opponent. */
  TRADE_MONOPOLY(Area.TRADE, 2),
  /** Moves the robber, and robs every opponent there. */
  BISHOP(Area.POLITICS, 2),
  /** A point, face up from the moment it is drawn. */
  CONSTITUTION(Area.POLITICS, 1),
  /** Has an opposing knight change sides. */
  DESERTER(Area.POLITICS, 2),
  /** Removes an open road. */
  DIPLOMAT(Area.POLITICS, 2),
  /** Drives off an opposing knight. */
  INTRIGUE(Area.POLITICS, 2),
  /** Halves the hands of opponents who are not behind. */
  SABOTEUR(Area.POLITICS, 2),
  /** Picks one of an opponent's progress cards. */
  SPY(Area.POLITICS, 3),
  /** Activates all the player's knights. */
  WARLORD(Area.POLITICS, 2),
  /** Is given two cards by each opponent who is ahead. */
  WEDDING(Area.POLITICS, 2);

  private final Area area;
  private final int copies;
  private final String word = CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_HYPHEN, name());

  ProgressCard(Area area, int copies) {
    this.area = area;
    this.copies = copies;
  }

  /** Returns whose deck it belongs to. */
  public Area area() {
    return area;
  }

  /** Returns how many there are. */
  public int copies() {
    return copies;
  }

  /** Returns whether it is the Printer or the Constitution, which score and are never in a hand. */
  public boolean isVictoryCard() {
    return this == PRINTER || this == CONSTITUTION;
  }

  /** Returns the name that records use. */
  @Override
  public String toString() {
    return word;
  }
}
