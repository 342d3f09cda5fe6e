package io.github.catanengine.actions;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Plays Year of Plenty. */
public final class PlayYearOfPlenty implements Action {
  private final Player player;
  private final Cards cards;

  private PlayYearOfPlenty(Player player, Cards cards) {
    this.player = requireNonNull(player);
    this.cards = requireNonNull(cards);
  }

  /** Returns the action. */
  public static PlayYearOfPlenty of(Player player, Cards cards) {
    return new PlayYearOfPlenty(player, cards);
  }

  @Override
  public Player player() {
    return player;
  }

  /** Returns the cards taken from the bank. */
  public Cards cards() {
    return cards;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlayYearOfPlenty that
        && player.equals(that.player)
        && cards.equals(that.cards);
  }

  @Override
  public int hashCode() {
    return Objects.hash("PlayYearOfPlenty", player, cards);
  }

  @Override
  public String toString() {
    return player + " year-of-plenty " + cards;
  }
}
