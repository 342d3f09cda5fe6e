package io.github.catanengine.actions;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Rolls two dice, for who starts or for production. Its outcome is the two faces. */
public final class Roll implements Action {
  private final Player player;

  private Roll(Player player) {
    this.player = requireNonNull(player);
  }

  /** Returns the action. */
  public static Roll of(Player player) {
    return new Roll(player);
  }

  @Override
  public Player player() {
    return player;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Roll that && player.equals(that.player);
  }

  @Override
  public int hashCode() {
    return Objects.hash("Roll", player);
  }

  @Override
  public String toString() {
    return player + " roll";
  }
}
