package io.github.catanengine.events;

import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Chance decided something, which later events tell. */
public final class OutcomeDrawn implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("outcome-drawn", "chance decides outcome {count}");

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
  public Sentence sentence() {
    return WORDING.with(count);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
