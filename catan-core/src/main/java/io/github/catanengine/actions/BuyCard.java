package io.github.catanengine.actions;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Buys a development card. Its outcome is the card drawn. */
public final class BuyCard implements Action {
  private final Player player;

  private BuyCard(Player player) {
    this.player = requireNonNull(player);
  }

  /** Returns the action. */
  public static BuyCard of(Player player) {
    return new BuyCard(player);
  }

  @Override
  public Player player() {
    return player;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BuyCard that && player.equals(that.player);
  }

  @Override
  public int hashCode() {
    return Objects.hash("BuyCard", player);
  }

  @Override
  public String toString() {
    return player + " buy";
  }
}
