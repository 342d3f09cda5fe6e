package io.github.catanengine.variants.soccer;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A team took its prize from the bank. */
public final class PrizeTaken implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("soccer-field/prize-taken", "{player} takes {cards} as a prize");

  static final Codec<PrizeTaken> CODEC =
      Codec.of(
          "prize-taken",
          PrizeTaken.class,
          PrizeTaken::new,
          Field.of("player", Form.PLAYER, PrizeTaken::player),
          Field.of("cards", Form.CARDS, PrizeTaken::cards));

  private final Player player;
  private final Cards cards;

  private PrizeTaken(Player player, Cards cards) {
    this.player = requireNonNull(player);
    this.cards = requireNonNull(cards);
  }

  /** Returns the event. */
  public static PrizeTaken of(Player player, Cards cards) {
    return new PrizeTaken(player, cards);
  }

  /** Returns the team. */
  public Player player() {
    return player;
  }

  /** Returns the prize. */
  public Cards cards() {
    return cards;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PrizeTaken that
        && player.equals(that.player)
        && cards.equals(that.cards);
  }

  @Override
  public int hashCode() {
    return Objects.hash("PrizeTaken", player, cards);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(player, cards);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
