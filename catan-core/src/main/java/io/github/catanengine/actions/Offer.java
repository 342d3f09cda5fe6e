package io.github.catanengine.actions;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Player;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Offers a trade, or counters one. Offers are legal without being listed. */
public final class Offer implements Action {
  private final Player player;
  private final Cards gives;
  private final Cards wants;
  private final Optional<Player> to;

  private Offer(Player player, Cards gives, Cards wants, Optional<Player> to) {
    this.player = requireNonNull(player);
    this.gives = requireNonNull(gives);
    this.wants = requireNonNull(wants);
    this.to = requireNonNull(to);
  }

  /** Returns the action. */
  public static Offer of(Player player, Cards gives, Cards wants, Player to) {
    return new Offer(player, gives, wants, Optional.of(to));
  }

  /** Returns the action addressed to everybody who may trade with the player. */
  public static Offer of(Player player, Cards gives, Cards wants) {
    return new Offer(player, gives, wants, Optional.empty());
  }

  @Override
  public Player player() {
    return player;
  }

  /** Returns the cards offered. */
  public Cards gives() {
    return gives;
  }

  /** Returns the cards asked for. */
  public Cards wants() {
    return wants;
  }

  /** Returns the addressee, or nothing for everybody who may trade with the player. */
  public Optional<Player> to() {
    return to;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Offer that
        && player.equals(that.player)
        && gives.equals(that.gives)
        && wants.equals(that.wants)
        && to.equals(that.to);
  }

  @Override
  public int hashCode() {
    return Objects.hash("Offer", player, gives, wants, to);
  }

  @Override
  public String toString() {
    return player
        + " offer "
        + gives
        + " for "
        + wants
        + to.map(addressee -> " to " + addressee).orElse("");
  }
}
