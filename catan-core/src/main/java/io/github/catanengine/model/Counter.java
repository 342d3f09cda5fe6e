package io.github.catanengine.model;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.internal.text.Words;
import org.immutables.value.Value;

/**
 * A number that a variant keeps for each player, or for the table. It is never negative, and
 * everybody sees it.
 */
@Value.Immutable
@ValueStyle
public abstract class Counter {
  Counter() {}

  /**
   * Returns a counter of each player's, which starts at 0.
   *
   * @throws IllegalArgumentException unless the name is lower-case words joined by hyphens
   */
  public static Counter named(String name) {
    return ImmutableCounter.of(Words.checkName(name), false, 0, false, 0);
  }

  /** Returns a counter of the table's, which starts at 0. */
  public static Counter shared(String name) {
    return ImmutableCounter.of(Words.checkName(name), true, 0, false, 0);
  }

  /** Returns the name that records and JSON use. */
  public abstract String name();

  /** Returns whether the table has one, rather than each player. */
  public abstract boolean isShared();

  /** Returns its first value. */
  public abstract int start();

  /** Returns whether it goes back to its first value whenever a turn begins. */
  public abstract boolean lastsATurn();

  /** Returns the visible points that each unit of a player's counter is worth. */
  public abstract int points();

  /** Returns this counter with another first value. */
  public abstract Counter withStart(int start);

  /** Returns this counter with each unit worth some points. */
  public abstract Counter withPoints(int points);

  /** Returns this counter going back to its first value whenever a turn begins. */
  public final Counter forATurn() {
    return ImmutableCounter.copyOf(this).withLastsATurn(true);
  }

  @Value.Check
  void check() {
    checkArgument(start() >= 0, "%s cannot start below 0", name());
    checkArgument(!isShared() || points() == 0, "%s is shared, and so scores for nobody", name());
  }

  @Override
  public final String toString() {
    return name();
  }
}
