package io.github.catanengine.actions;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes one card from the bank for cards of one kind, at the player's best rate. */
public final class BankTrade implements Action {
  private final Player player;
  private final Resource gives;
  private final Resource wants;

  private BankTrade(Player player, Resource gives, Resource wants) {
    this.player = requireNonNull(player);
    this.gives = requireNonNull(gives);
    this.wants = requireNonNull(wants);
  }

  /** Returns the action. */
  public static BankTrade of(Player player, Resource gives, Resource wants) {
    return new BankTrade(player, gives, wants);
  }

  @Override
  public Player player() {
    return player;
  }

  /** Returns the kind paid. */
  public Resource gives() {
    return gives;
  }

  /** Returns the card taken. */
  public Resource wants() {
    return wants;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BankTrade that
        && player.equals(that.player)
        && gives.equals(that.gives)
        && wants.equals(that.wants);
  }

  @Override
  public int hashCode() {
    return Objects.hash("BankTrade", player, gives, wants);
  }

  @Override
  public String toString() {
    return player + " bank " + gives + " for " + wants;
  }
}
