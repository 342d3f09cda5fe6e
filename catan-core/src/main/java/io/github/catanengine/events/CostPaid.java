package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The player on turn paid the bank for a piece or a card. */
public final class CostPaid implements Event, Worded {
  private static final Wording WORDING = Wording.of("cost-paid", "{player} pays {cards}");

  private final Player player;
  private final Cards cards;

  private CostPaid(Player player, Cards cards) {
    this.player = requireNonNull(player);
    this.cards = requireNonNull(cards);
  }

  /** Returns the event. */
  public static CostPaid of(Player player, Cards cards) {
    return new CostPaid(player, cards);
  }

  /** Returns who paid. */
  public Player player() {
    return player;
  }

  /** Returns the cost. */
  public Cards cards() {
    return cards;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CostPaid that && player.equals(that.player) && cards.equals(that.cards);
  }

  @Override
  public int hashCode() {
    return Objects.hash("CostPaid", player, cards);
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
