package io.github.catanengine.actions;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Replaces one of the player's settlements with a city. */
public final class BuildCity implements Action {
  private final Player player;
  private final Corner corner;

  private BuildCity(Player player, Corner corner) {
    this.player = requireNonNull(player);
    this.corner = requireNonNull(corner);
  }

  /** Returns the action. */
  public static BuildCity of(Player player, Corner corner) {
    return new BuildCity(player, corner);
  }

  @Override
  public Player player() {
    return player;
  }

  /** Returns where. */
  public Corner corner() {
    return corner;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BuildCity that
        && player.equals(that.player)
        && corner.equals(that.corner);
  }

  @Override
  public int hashCode() {
    return Objects.hash("BuildCity", player, corner);
  }

  @Override
  public String toString() {
    return player + " city " + corner;
  }
}
