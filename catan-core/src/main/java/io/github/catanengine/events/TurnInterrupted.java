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

/** A variant's phase began or was queued, or now awaits other players. */
public final class TurnInterrupted implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("turn-interrupted", "{phase} awaits {awaited:players}");

  private final Phase phase;
  private final ImmutableList<Player> awaited;

  private TurnInterrupted(Phase phase, List<Player> awaited) {
    this.phase = requireNonNull(phase);
    this.awaited = ImmutableList.copyOf(awaited);
  }

  /** Returns the event. */
  public static TurnInterrupted of(Phase phase, List<Player> awaited) {
    return new TurnInterrupted(phase, awaited);
  }

  /** Returns the variant's phase. */
  public Phase phase() {
    return phase;
  }

  /** Returns who must act in it, in order. */
  public List<Player> awaited() {
    return awaited;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TurnInterrupted that
        && phase.equals(that.phase)
        && awaited.equals(that.awaited);
  }

  @Override
  public int hashCode() {
    return Objects.hash("TurnInterrupted", phase, awaited);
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
