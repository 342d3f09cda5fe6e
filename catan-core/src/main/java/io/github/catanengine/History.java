package io.github.catanengine;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.actions.Action;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.hidden.Redaction;
import io.github.catanengine.internal.text.Words;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A game with its past, for undo, stepping and branching. Immutable, and equal when the start and
 * every step are.
 *
 * <p>Applying an action to an earlier history branches from it, and both branches share their past.
 * To step back and forth, keep the longest history and ask it for {@link #upTo}. A history holds
 * every state and secret of the game, so it belongs to the host.
 */
public final class History {
  private final GameState start;
  private final @Nullable Step last;
  private final int size;

  private static final class Step {
    final History earlier;
    final Events events;

    Step(History earlier, Events events) {
      this.earlier = earlier;
      this.events = events;
    }
  }

  private History(GameState start, @Nullable Step last, int size) {
    this.start = start;
    this.last = last;
    this.size = size;
  }

  /** Returns a history that begins at a state. */
  public static History of(GameState start) {
    return new History(requireNonNull(start), null, 0);
  }

  /** Returns the state at which it begins. */
  public GameState start() {
    return start;
  }

  /** Returns the latest state. */
  public GameState state() {
    return last == null ? start : last.events.state();
  }

  /** Returns how many actions it has. */
  public int size() {
    return size;
  }

  /** Returns what each action did, oldest first. */
  public List<Events> steps() {
    Events[] steps = new Events[size];
    for (Step step = last; step != null; step = step.earlier.last) {
      steps[step.earlier.size] = step.events;
    }
    return ImmutableList.copyOf(steps);
  }

  /** Returns what the latest action did, if there is one. */
  public Optional<Events> lastStep() {
    return last == null ? Optional.empty() : Optional.of(last.events);
  }

  /** Returns this history one action on, as {@link GameState#apply(Action)} takes it. */
  public History apply(Action action) {
    return then(state().apply(action));
  }

  /** Returns this history one action on, as {@link GameState#apply(Action, Outcome)} takes it. */
  public History apply(Action action, Outcome outcome) {
    return then(state().apply(action, outcome));
  }

  /** Returns this history one action on, with any outcome drawn from a generator. */
  public History apply(Action action, RandomGenerator random) {
    return then(state().apply(action, random));
  }

  /**
   * Returns this history with a step that was taken from its latest state, as for a redo.
   *
   * @throws IllegalArgumentException if the step was taken from another state
   */
  @SuppressWarnings("ReferenceEquality") // Identity only spares the comparison.
  public History then(Events step) {
    checkArgument(
        step.before() == state() || step.before().equals(state()),
        "the step was taken from another state");
    return new History(start, new Step(this, step), size + 1);
  }

  /**
   * Returns this history without its latest action.
   *
   * @throws IllegalStateException if it has none
   */
  public History undo() {
    if (last == null) {
      throw new IllegalStateException("there is nothing to undo");
    }
    return last.earlier;
  }

  /**
   * Returns this history as it was after its first actions.
   *
   * @throws IndexOutOfBoundsException unless their number is from 0 to the size
   */
  public History upTo(int actions) {
    Objects.checkIndex(actions, size + 1);
    History history = this;
    while (history.size > actions) {
      history = history.undo();
    }
    return history;
  }

  /**
   * Returns whether an undo would take back something that players have learned and cannot forget:
   * an outcome of chance, a played development card, a secret event, or the end of the game. Cards
   * that a player chose to spend or offer do not count.
   */
  public boolean undoRevealsSecrets() {
    return last != null && Redaction.reveal(state().packed().rules(), last.events.list());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof History that
        && size == that.size
        && start.equals(that.start)
        && steps().equals(that.steps());
  }

  @Override
  public int hashCode() {
    return Objects.hash(start, state());
  }

  @Override
  public String toString() {
    return "History[" + Words.count(size, "action") + "]";
  }
}
