package io.github.catanengine.events;

import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Task;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.List;
import org.immutables.value.Value;

/** Variants' steps became due, ahead of all that was owed. */
@Value.Immutable
@ValueStyle
public abstract class StepsScheduled implements Event, Worded {
  private static final Wording WORDING = Wording.of("steps-scheduled", "due: {tasks:sentences}");

  StepsScheduled() {}

  /** Returns the event. */
  public static StepsScheduled of(List<Task> tasks) {
    return ImmutableStepsScheduled.of(tasks);
  }

  /** Returns the steps, the next one first. */
  public abstract List<Task> tasks();

  @Override
  public final Sentence sentence() {
    return WORDING.with(tasks());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
