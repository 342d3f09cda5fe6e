package io.github.catanengine.variants.knights.rules;

import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Task;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.model.Markers;
import io.github.catanengine.variants.knights.model.Rank;

/** A knight as it leaves the board and comes back: all that a step has to remember about it. */
public record Knight(Rank rank, boolean isActive) {
  private static final int ACTIVE = 10;

  /** Returns the knight on a corner, where there must be one. */
  public static Knight on(PublicGame game, Corner corner) {
    return new Knight(Knights.rank(game, corner), game.isMarked(Markers.ACTIVE, corner));
  }

  /** Returns the knight that the step in progress is about. */
  static Knight due(PublicGame game) {
    int number = Tasks.number(game);
    return new Knight(Rank.ALL.get(number % ACTIVE - 1), number > ACTIVE);
  }

  /** Returns whether a number stands for a knight. */
  public static boolean isNumber(int number) {
    return Rank.ALL.stream()
        .anyMatch(rank -> number == rank.strength() || number == rank.strength() + ACTIVE);
  }

  /** Returns a step of a player's that is about this knight. */
  public Task task(Step step, Player player) {
    return Task.of(step, player).withNumber(rank.strength() + (isActive ? ACTIVE : 0));
  }

  void place(Table table, Player player, Corner corner) {
    table.place(player, rank.piece(), corner);
    if (isActive) {
      table.mark(Markers.ACTIVE, corner);
    }
  }
}
