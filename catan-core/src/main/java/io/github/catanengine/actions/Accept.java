package io.github.catanengine.actions;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Accepts another player's open offer. */
public final class Accept implements Action {
  private final Player player;
  private final Player offerer;

  private Accept(Player player, Player offerer) {
    this.player = requireNonNull(player);
    this.offerer = requireNonNull(offerer);
  }

  /** Returns the action. */
  public static Accept of(Player player, Player offerer) {
    return new Accept(player, offerer);
  }

  @Override
  public Player player() {
    return player;
  }

  /** Returns whose offer. */
  public Player offerer() {
    return offerer;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Accept that
        && player.equals(that.player)
        && offerer.equals(that.offerer);
  }

  @Override
  public int hashCode() {
    return Objects.hash("Accept", player, offerer);
  }

  @Override
  public String toString() {
    return player + " accept " + offerer;
  }
}
