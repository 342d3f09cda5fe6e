package io.github.catanengine.variants.seafarers;

import com.google.common.base.CaseFormat;
import io.github.catanengine.cards.Cards;

/** A wonder of Catan, which one player may claim and then build in four levels. */
public enum Wonder {
  /** Needs a city, and 6 points that everybody can see. */
  CATHEDRAL("a city and 6 points"),
  /** Needs a building on a corner of {@link Wonders#BRIDGE}. */
  GREAT_BRIDGE("a building on a site of the bridge"),
  /** Needs a building on a corner of {@link Wonders#WALL}. */
  GREAT_WALL("a building on a site of the wall"),
  /** Needs a city on a harbor, and a road length of 5. */
  MONUMENT("a city on a harbor and a trade route of 5"),
  /** Needs two cities. */
  THEATER("two cities");

  private final String condition;

  Wonder(String condition) {
    this.condition = condition;
  }

  /** Returns what a claim needs, in words. */
  public String condition() {
    return condition;
  }

  /** Returns what each level costs. */
  public Cards price() {
    return switch (this) {
      case CATHEDRAL -> Cards.ofCounts(1, 0, 0, 1, 3);
      case GREAT_BRIDGE -> Cards.ofCounts(0, 3, 1, 1, 0);
      case GREAT_WALL -> Cards.ofCounts(3, 1, 0, 1, 0);
      case MONUMENT -> Cards.ofCounts(0, 0, 0, 3, 2);
      case THEATER -> Cards.ofCounts(1, 1, 3, 0, 0);
    };
  }

  /** Returns the name that records use, such as {@code great-wall}. */
  @Override
  public String toString() {
    return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_HYPHEN, name());
  }
}
