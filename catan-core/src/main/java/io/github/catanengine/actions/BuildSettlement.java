package io.github.catanengine.actions;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds a settlement, which is free during the set-up. */
public final class BuildSettlement implements Action {
  private final Player player;
  private final Corner corner;

  private BuildSettlement(Player player, Corner corner) {
    this.player = requireNonNull(player);
    this.corner = requireNonNull(corner);
  }

  /** Returns the action. */
  public static BuildSettlement of(Player player, Corner corner) {
    return new BuildSettlement(player, corner);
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
    return other instanceof BuildSettlement that
        && player.equals(that.player)
        && corner.equals(that.corner);
  }

  @Override
  public int hashCode() {
    return Objects.hash("BuildSettlement", player, corner);
  }

  @Override
  public String toString() {
    return player + " settle " + corner;
  }
}
