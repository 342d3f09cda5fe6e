package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The game ended. */
public final class GameWon implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("game-won", "{player} wins with {points:number} points");

  private final Player player;
  private final int points;

  private GameWon(Player player, int points) {
    this.player = requireNonNull(player);
    this.points = points;
  }

  /** Returns the event. */
  public static GameWon of(Player player, int points) {
    return new GameWon(player, points);
  }

  /** Returns the winner. */
  public Player player() {
    return player;
  }

  /** Returns their score, hidden cards included. */
  public int points() {
    return points;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameWon that && player.equals(that.player) && points == that.points;
  }

  @Override
  public int hashCode() {
    return Objects.hash("GameWon", player, points);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(player, points);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
