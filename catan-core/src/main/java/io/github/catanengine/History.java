package io.github.catanengine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.hidden.Redaction;
import io.github.catanengine.internal.rules.Reasons;
import io.github.catanengine.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A game with its past, for undo, stepping and branching. Immutable, and equal when the start and
 * every step are.
 *
 * <p>Applying an action to an earlier history branches from it, and both branches share their past.
 * To step back and forth, keep the longest history and ask it for {@link #upTo}. A history holds
 * every secret of the game, so it belongs to the host.
 *
 * <p>It is compact: of its older steps it keeps only actions, outcomes and a state now and then,
 * and going back among them replays a few dozen actions at most.
 */
public final class History {
  private final GameState start;
  private final int size;

  // The latest steps are kept whole, each in the history that it ends. Older ones are packed.
  private final @Nullable Stretch packed;
  private final @Nullable History earlier;
  private final @Nullable Events last;

  private History(
      GameState start,
      int size,
      @Nullable Stretch packed,
      @Nullable History earlier,
      @Nullable Events last) {
    this.start = start;
    this.size = size;
    this.packed = packed;
    this.earlier = earlier;
    this.last = last;
  }

  /** Returns a history that begins at a state. */
  public static History of(GameState start) {
    return new History(requireNonNull(start), 0, null, null, null);
  }

  /** Returns the state at which it begins. */
  public GameState start() {
    return start;
  }

  /** Returns the latest state. */
  public GameState state() {
    return last == null ? start : last.state();
  }

  /** Returns how many actions it has. */
  public int size() {
    return size;
  }

  /** Returns the actions, oldest first. */
  public List<Action> actions() {
    return inOrder(Stretch::actions, Events::action);
  }

  /** Returns what chance decided for each of the {@link #actions}, where it decided anything. */
  public List<Optional<Outcome>> outcomes() {
    return inOrder(Stretch::outcomes, Events::outcome);
  }

  /**
   * Returns what each action did, oldest first. Older steps are worked out again as they are read,
   * which is cheapest in order, forwards or backwards.
   */
  public List<Events> steps() {
    return inOrder(stretch -> stretch.replay(Stretch.LENGTH), step -> step);
  }

  private <T> List<T> inOrder(Function<Stretch, List<T>> ofPacked, Function<Events, T> ofWhole) {
    return Stretch.join(
        packed, ofPacked, List.copyOf(Lists.transform(wholeSteps(), ofWhole::apply)));
  }

  private List<Events> wholeSteps() {
    List<Events> steps = new ArrayList<>();
    for (History at = this; at != null && at.last != null; at = at.earlier) {
      steps.add(at.last);
    }
    return Lists.reverse(steps);
  }

  /** Returns what the latest action did, if there is one. */
  public Optional<Events> lastStep() {
    return Optional.ofNullable(last);
  }

  /**
   * Refuses as {@link Refusal.Code#STALE} an action that its player chose at some {@linkplain
   * GameState#version version}, unless the game still asks of them what it did then.
   *
   * <p>It does so if the player has not acted since, and the others have only haggled, resigned or
   * taken their part in a step that awaits several at once, such as discards. A trade makes any
   * action stale, and a new offer makes the answers to its maker's old one so. The result tells no
   * secret, nor whether the action is legal. A resignation is never stale.
   */
  public Optional<Refusal> checkVersion(Action action, int version) {
    return Staleness.isStale(this, action, version)
        ? Optional.of(Refusal.of(Refusal.Code.STALE, Reasons.STALE.with()))
        : Optional.empty();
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
    GameState from = step.before();
    if (from != state() && !from.equals(state())) {
      OptionalLong seed = from.config().seed();
      boolean reseeded = seed.isPresent() && from.equals(state().withSeed(seed.getAsLong()));
      throw new IllegalArgumentException(
          reseeded
              ? "the step was taken from another state: it was reseeded, and a history has one seed"
              : "the step was taken from another state");
    }
    return size > 0 && size % Stretch.LENGTH == 0
        ? new History(start, size + 1, new Stretch(packed, wholeSteps()), null, step)
        : new History(start, size + 1, packed, this, step);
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
    return earlier != null ? earlier : upTo(size - 1);
  }

  /**
   * Returns this history as it was after its first actions.
   *
   * @throws IndexOutOfBoundsException unless their number is from 0 to the size
   */
  public History upTo(int actions) {
    Objects.checkIndex(actions, size + 1);
    if (actions == 0) {
      return of(start);
    } else if (packed != null && actions <= packed.end()) {
      return unpack(packed.holding(actions - 1), actions);
    }
    History history = this;
    while (history.size > actions) {
      history = requireNonNull(history.earlier);
    }
    return history;
  }

  private History unpack(Stretch stretch, int actions) {
    int count = stretch.end() - Stretch.LENGTH;
    History history = null;
    for (Events step : stretch.replay(actions - count)) {
      history = new History(start, ++count, stretch.earlier(), history, step);
    }
    return requireNonNull(history);
  }

  /**
   * Returns whether an undo would take back something that players have learned and cannot forget:
   * an outcome of chance, a played development card, a secret event, any event of a variant that
   * was keeping a secret, a hand or a face-down thing being shown, or the end of the game. Cards
   * that a player chose to spend or offer do not count.
   */
  public boolean undoRevealsSecrets() {
    return last != null
        && Redaction.reveal(last.before().packed(), last.list(), last.state().packed());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof History that
        && size == that.size
        && start.equals(that.start)
        && state().equals(that.state())
        && actions().equals(that.actions())
        && outcomes().equals(that.outcomes());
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
