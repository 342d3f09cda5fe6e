package io.github.catanengine.actions;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Plays a knight. The robber's move follows as an action of its own. */
public final class PlayKnight implements Action {
  private final Player player;

  private PlayKnight(Player player) {
    this.player = requireNonNull(player);
  }

  /** Returns the action. */
  public static PlayKnight of(Player player) {
    return new PlayKnight(player);
  }

  @Override
  public Player player() {
    return player;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlayKnight that && player.equals(that.player);
  }

  @Override
  public int hashCode() {
    return Objects.hash("PlayKnight", player);
  }

  @Override
  public String toString() {
    return player + " knight";
  }
}
