package io.github.catanengine.model;

import io.github.catanengine.internal.text.Words;
import org.jspecify.annotations.Nullable;

/** What the game is waiting for. Variants add phases of their own. Equal by name. */
public final class Phase {
  /** A roll for who starts. */
  public static final Phase OPENING_ROLL = named("opening-roll");

  /** A starting settlement. */
  public static final Phase SETUP_SETTLEMENT = named("setup-settlement");

  /** The road of a starting settlement. */
  public static final Phase SETUP_ROAD = named("setup-road");

  /** The turn's roll, or a development card before it. */
  public static final Phase ROLL = named("roll");

  /** Discards, from everyone who owes any. */
  public static final Phase DISCARD = named("discard");

  /** The robber's move. */
  public static final Phase ROBBER = named("robber");

  /** A free road, as from Road Building. */
  public static final Phase FREE_ROAD = named("free-road");

  /** Trading, building and buying, until the turn is ended. */
  public static final Phase MAIN = named("main");

  /** Nothing: somebody has won. */
  public static final Phase GAME_OVER = named("game-over");

  private final String name;

  private Phase(String name) {
    this.name = Words.checkName(name);
  }

  /**
   * Returns the phase of that name.
   *
   * @throws IllegalArgumentException unless the name is lower-case words joined by hyphens
   */
  public static Phase named(String name) {
    return new Phase(name);
  }

  /** Returns the name that JSON uses. */
  public String name() {
    return name;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof Phase that && name.equals(that.name));
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
