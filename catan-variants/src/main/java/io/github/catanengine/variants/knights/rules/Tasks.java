package io.github.catanengine.variants.knights.rules;

import io.github.catanengine.board.Place;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Task;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.variants.knights.model.Area;
import java.util.Optional;

/** Reads the step that is due, or being answered. */
public final class Tasks {
  private Tasks() {}

  /** Returns whether it is of one kind. */
  public static boolean isDue(PublicGame game, Step step) {
    Optional<Task> task = game.task();
    return task.isPresent() && task.get().step().equals(step);
  }

  /** Returns its number. */
  public static int number(PublicGame game) {
    return game.task().orElseThrow().number();
  }

  /** Returns the area that it is about. */
  public static Area area(PublicGame game) {
    return Area.ALL.get(number(game));
  }

  /** Returns the opponent whom it is about. */
  public static Player victim(PublicGame game) {
    return game.players().get(number(game));
  }

  /** Returns the place that it is about. */
  public static <P extends Place> P place(PublicGame game, Class<P> sort) {
    return sort.cast(game.task().orElseThrow().place().orElseThrow());
  }

  /** Returns a step of the player on turn that is about an opponent. */
  public static Task about(PublicGame game, Step step, Player victim) {
    return Task.of(step, game.currentPlayer()).withNumber(victim.seat());
  }
}
