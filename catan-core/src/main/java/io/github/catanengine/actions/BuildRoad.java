package io.github.catanengine.actions;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.board.Side;
import io.github.catanengine.model.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds a road, paid or free as the phase has it. */
public final class BuildRoad implements Action {
  private final Player player;
  private final Side side;

  private BuildRoad(Player player, Side side) {
    this.player = requireNonNull(player);
    this.side = requireNonNull(side);
  }

  /** Returns the action. */
  public static BuildRoad of(Player player, Side side) {
    return new BuildRoad(player, side);
  }

  @Override
  public Player player() {
    return player;
  }

  /** Returns where. */
  public Side side() {
    return side;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BuildRoad that && player.equals(that.player) && side.equals(that.side);
  }

  @Override
  public int hashCode() {
    return Objects.hash("BuildRoad", player, side);
  }

  @Override
  public String toString() {
    return player + " road " + side;
  }
}
