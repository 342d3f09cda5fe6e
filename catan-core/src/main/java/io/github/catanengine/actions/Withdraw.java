package io.github.catanengine.actions;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes back the player's own open offer. */
public final class Withdraw implements Action {
  private final Player player;

  private Withdraw(Player player) {
    this.player = requireNonNull(player);
  }

  /** Returns the action. */
  public static Withdraw of(Player player) {
    return new Withdraw(player);
  }

  @Override
  public Player player() {
    return player;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Withdraw that && player.equals(that.player);
  }

  @Override
  public int hashCode() {
    return Objects.hash("Withdraw", player);
  }

  @Override
  public String toString() {
    return player + " withdraw";
  }
}
