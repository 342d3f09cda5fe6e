package io.github.catanengine.statistics;

import io.github.catanengine.internal.text.ValueStyle;
import org.immutables.value.Value;

/** How often the production rolls of a game came to one total. */
@Value.Immutable
@ValueStyle
public abstract class DiceTotal {
  DiceTotal() {}

  /** Returns the total, from 2 to 12. */
  public abstract int total();

  /** Returns how often it was thrown. */
  public abstract int rolled();

  /** Returns the sum of its chances in each throw, by the odds that held for that throw. */
  public abstract double expected();

  /** Returns how often it was set rather than thrown, which the other two figures leave out. */
  public abstract int chosen();
}
