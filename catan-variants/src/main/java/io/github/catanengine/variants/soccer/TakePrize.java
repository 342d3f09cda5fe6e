package io.github.catanengine.variants.soccer;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.actions.Action;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes a prize from the bank: 1 resource after a win or a draw, or 2 wool after a win. */
public final class TakePrize implements Action {
  static final Codec<TakePrize> CODEC =
      Codec.of(
          "prize",
          TakePrize.class,
          TakePrize::new,
          Field.player(),
          Field.of("cards", Form.CARDS, TakePrize::cards));

  private final Player player;
  private final Cards cards;

  private TakePrize(Player player, Cards cards) {
    this.player = requireNonNull(player);
    this.cards = requireNonNull(cards);
  }

  /** Returns the action. */
  public static TakePrize of(Player player, Cards cards) {
    return new TakePrize(player, cards);
  }

  @Override
  public Player player() {
    return player;
  }

  /** Returns the cards chosen. */
  public Cards cards() {
    return cards;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TakePrize that
        && player.equals(that.player)
        && cards.equals(that.cards);
  }

  @Override
  public int hashCode() {
    return Objects.hash("TakePrize", player, cards);
  }

  @Override
  public String toString() {
    return player + " prize " + cards;
  }
}
