package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A player returned owed cards to the bank. */
public final class CardsDiscarded implements Event, Worded {
  private static final Wording WORDING = Wording.of("cards-discarded", "{player} discards {cards}");

  private final Player player;
  private final Cards cards;

  private CardsDiscarded(Player player, Cards cards) {
    this.player = requireNonNull(player);
    this.cards = requireNonNull(cards);
  }

  /** Returns the event. */
  public static CardsDiscarded of(Player player, Cards cards) {
    return new CardsDiscarded(player, cards);
  }

  /** Returns who discarded. */
  public Player player() {
    return player;
  }

  /** Returns the cards. */
  public Cards cards() {
    return cards;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CardsDiscarded that
        && player.equals(that.player)
        && cards.equals(that.cards);
  }

  @Override
  public int hashCode() {
    return Objects.hash("CardsDiscarded", player, cards);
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
