package io.github.catanengine.variants.knights.model;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Marker;
import java.util.List;

/** An area of city improvements, which has a metropolis and a deck of progress cards. */
@SuppressWarnings("ImmutableEnumChecker") // Resources, counters and markers are immutable.
public enum Area {
  /** From level 3, the Aqueduct: a resource after a roll that gave the player nothing. */
  SCIENCE("science", Commodities.PAPER),
  /** From level 3, commodities go to the bank at 2:1. */
  TRADE("trade", Commodities.CLOTH),
  /** From level 3, strong knights may become mighty. */
  POLITICS("politics", Commodities.COIN);

  /** All three. */
  public static final List<Area> ALL = ImmutableList.copyOf(values());

  private final Resource commodity;
  private final Counter level;
  private final Marker metropolis;

  Area(String word, Resource commodity) {
    this.commodity = commodity;
    this.level = Counter.named(word);
    this.metropolis = Marker.onPiece(word + "-metropolis");
  }

  /** Returns its index in {@link #ALL}, by which {@link Steps} name it. */
  @SuppressWarnings("EnumOrdinal") // The order is part of the API.
  public int number() {
    return ordinal();
  }

  /** Returns what its levels are paid in. */
  public Resource commodity() {
    return commodity;
  }

  /** Returns the counter of each player's level, from 0 to 5. */
  public Counter level() {
    return level;
  }

  /** Returns the marker of its metropolis, which stands on a city. */
  public Marker metropolis() {
    return metropolis;
  }

  /** Returns the name that records use. */
  @Override
  public String toString() {
    return level.name();
  }
}
