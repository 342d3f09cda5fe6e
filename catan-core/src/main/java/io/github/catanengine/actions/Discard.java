package io.github.catanengine.actions;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Returns some or all of the cards that the player owes after a 7. */
public final class Discard implements Action {
  private final Player player;
  private final Cards cards;

  private Discard(Player player, Cards cards) {
    this.player = requireNonNull(player);
    this.cards = requireNonNull(cards);
  }

  /** Returns the action. */
  public static Discard of(Player player, Cards cards) {
    return new Discard(player, cards);
  }

  @Override
  public Player player() {
    return player;
  }

  /** Returns the cards returned. */
  public Cards cards() {
    return cards;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Discard that && player.equals(that.player) && cards.equals(that.cards);
  }

  @Override
  public int hashCode() {
    return Objects.hash("Discard", player, cards);
  }

  @Override
  public String toString() {
    return player + " discard " + cards;
  }
}
