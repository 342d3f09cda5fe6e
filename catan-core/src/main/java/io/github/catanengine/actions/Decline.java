package io.github.catanengine.actions;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Declines another player's open offer. */
public final class Decline implements Action {
  private final Player player;
  private final Player offerer;

  private Decline(Player player, Player offerer) {
    this.player = requireNonNull(player);
    this.offerer = requireNonNull(offerer);
  }

  /** Returns the action. */
  public static Decline of(Player player, Player offerer) {
    return new Decline(player, offerer);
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
    return other instanceof Decline that
        && player.equals(that.player)
        && offerer.equals(that.offerer);
  }

  @Override
  public int hashCode() {
    return Objects.hash("Decline", player, offerer);
  }

  @Override
  public String toString() {
    return player + " decline " + offerer;
  }
}
