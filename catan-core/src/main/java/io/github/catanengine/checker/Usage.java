package io.github.catanengine.checker;

import io.github.catanengine.internal.text.ValueStyle;
import org.immutables.value.Value;

/** How often a part of a variant took effect in the checked games. Only this library extends it. */
@Value.Immutable
@ValueStyle
@SuppressWarnings("exports") // Immutables is needed only to compile this class.
public abstract class Usage {
  /** What was counted. Later releases may add kinds. */
  public enum Kind {
    /**
     * Code that a variant hands to its rules. It takes effect when it gives another answer than the
     * usual one, refuses, waives, or changes the table.
     */
    HOOK,
    /** An action that a variant adds. */
    ACTION,
    /** An event that a variant adds. */
    EVENT
  }

  Usage() {}

  /** Returns what was counted. */
  public abstract Kind kind();

  /**
   * Returns an action's verb, an event's name, or for a hook its variant and where it was declared:
   * {@code toll on(TurnEnded) at Toll.java:20}.
   */
  public abstract String name();

  /** Returns how often it took effect. */
  public abstract long count();
}
