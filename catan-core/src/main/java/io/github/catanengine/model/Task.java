package io.github.catanengine.model;

import io.github.catanengine.board.Place;
import io.github.catanengine.internal.text.ValueStyle;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** A variant's {@link Step} that is due from a player, or from several in any order. */
@Value.Immutable
@ValueStyle
public abstract class Task implements Worded {
  private static final Wording WORDING = Wording.of("task", "{step} for {players}");
  private static final Wording AT_PLACE =
      Wording.of("task.at-place", "{step} at {place} for {players}");

  Task() {}

  /** Returns a step of one player's. */
  public static Task of(Step step, Player player) {
    return of(step, List.of(player), Optional.empty(), 0);
  }

  /** Returns a step that awaits some players at once, and is over when each has finished it. */
  public static Task of(Step step, List<Player> players, Optional<Place> place, int number) {
    return ImmutableTask.of(step, players, place, number);
  }

  /** Returns the step. */
  public abstract Step step();

  /** Returns who has yet to take it. A game lists them clockwise from the player on turn. */
  public abstract List<Player> players();

  /** Returns the place that it is about, if any. Everybody sees it. */
  public abstract Optional<Place> place();

  /** Returns a number that the variant keeps with it, by default 0. Everybody sees it. */
  public abstract int number();

  /** Returns this task about a place. */
  public abstract Task withPlace(Place place);

  /** Returns this task with a number. */
  public abstract Task withNumber(int number);

  @Override
  public final Sentence sentence() {
    return place()
        .map(at -> AT_PLACE.with(step(), at, players()))
        .orElseGet(() -> WORDING.with(step(), players()));
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
