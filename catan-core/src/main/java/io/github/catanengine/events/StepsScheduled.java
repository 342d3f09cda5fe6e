package io.github.catanengine.events;

import static java.util.stream.Collectors.joining;

import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Task;
import java.util.List;
import org.immutables.value.Value;

/** Variants' steps became due, ahead of all that was owed. */
@Value.Immutable
@ValueStyle
public abstract class StepsScheduled implements Event {
  StepsScheduled() {}

  /** Returns the event. */
  public static StepsScheduled of(List<Task> tasks) {
    return ImmutableStepsScheduled.of(tasks);
  }

  /** Returns the steps, the next one first. */
  public abstract List<Task> tasks();

  @Override
  public final String toString() {
    return "due: " + tasks().stream().map(Task::toString).collect(joining("; "));
  }
}
