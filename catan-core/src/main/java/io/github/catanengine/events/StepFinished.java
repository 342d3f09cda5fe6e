package io.github.catanengine.events;

import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import org.immutables.value.Value;

/** A step is no longer due from a player: it was answered, done or skipped. */
@Value.Immutable
@ValueStyle
public abstract class StepFinished implements Event {
  StepFinished() {}

  /** Returns the event. */
  public static StepFinished of(Step step, Player player) {
    return ImmutableStepFinished.of(step, player);
  }

  /** Returns the step. */
  public abstract Step step();

  /** Returns from whom it was due. */
  public abstract Player player();

  @Override
  public final String toString() {
    return player() + " is done with " + step();
  }
}
