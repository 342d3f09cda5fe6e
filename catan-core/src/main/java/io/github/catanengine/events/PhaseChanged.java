package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The game waits for something else, or for somebody else, than it did. */
public final class PhaseChanged implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("phase-changed", "phase {phase}, awaiting {awaited:players}");

  private final Phase phase;
  private final ImmutableList<Player> awaited;

  private PhaseChanged(Phase phase, List<Player> awaited) {
    this.phase = requireNonNull(phase);
    this.awaited = ImmutableList.copyOf(awaited);
  }

  /** Returns the event. */
  public static PhaseChanged of(Phase phase, List<Player> awaited) {
    return new PhaseChanged(phase, awaited);
  }

  /** Returns the phase now. */
  public Phase phase() {
    return phase;
  }

  /** Returns who is awaited now, in order. */
  public List<Player> awaited() {
    return awaited;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PhaseChanged that
        && phase.equals(that.phase)
        && awaited.equals(that.awaited);
  }

  @Override
  public int hashCode() {
    return Objects.hash("PhaseChanged", phase, awaited);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(phase, awaited);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
