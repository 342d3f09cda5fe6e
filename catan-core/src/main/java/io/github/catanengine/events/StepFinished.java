package io.github.catanengine.events;

import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import org.immutables.value.Value;

/** A step is no longer due from a player: it was answered, done or skipped. */
@Value.Immutable
@ValueStyle
public abstract class StepFinished implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("step-finished", "{player} is done with {step}");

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
  public final Sentence sentence() {
    return WORDING.with(player(), step());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
