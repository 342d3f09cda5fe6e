package io.github.catanengine.events;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Chance decided something, which later events tell. */
public final class OutcomeDrawn implements Event {
  private final int count;

  private OutcomeDrawn(int count) {
    this.count = count;
  }

  /** Returns the event. */
  public static OutcomeDrawn of(int count) {
    return new OutcomeDrawn(count);
  }

  /** Returns how many outcomes the game has had, this one included. */
  public int count() {
    return count;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof OutcomeDrawn that && count == that.count;
  }

  @Override
  public int hashCode() {
    return Objects.hash("OutcomeDrawn", count);
  }

  @Override
  public String toString() {
    return "chance decides outcome " + count;
  }
}
