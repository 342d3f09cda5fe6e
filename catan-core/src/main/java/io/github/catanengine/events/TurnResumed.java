package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A variant's phase ended. */
public final class TurnResumed implements Event, Worded {
  private static final Wording WORDING = Wording.of("turn-resumed", "{phase} is over");

  private final Phase phase;

  private TurnResumed(Phase phase) {
    this.phase = requireNonNull(phase);
  }

  /** Returns the event. */
  public static TurnResumed of(Phase phase) {
    return new TurnResumed(phase);
  }

  /** Returns the variant's phase. */
  public Phase phase() {
    return phase;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TurnResumed that && phase.equals(that.phase);
  }

  @Override
  public int hashCode() {
    return Objects.hash("TurnResumed", phase);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(phase);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
