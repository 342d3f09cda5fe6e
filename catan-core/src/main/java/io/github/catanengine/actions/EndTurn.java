package io.github.catanengine.actions;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Ends the turn. */
public final class EndTurn implements Action {
  private final Player player;

  private EndTurn(Player player) {
    this.player = requireNonNull(player);
  }

  /** Returns the action. */
  public static EndTurn of(Player player) {
    return new EndTurn(player);
  }

  @Override
  public Player player() {
    return player;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof EndTurn that && player.equals(that.player);
  }

  @Override
  public int hashCode() {
    return Objects.hash("EndTurn", player);
  }

  @Override
  public String toString() {
    return player + " end";
  }
}
