package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A player's buildings took cards from the bank after a roll. */
public final class ResourcesProduced implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("resources-produced", "{player} receives {cards}");

  private final Player player;
  private final Cards cards;

  private ResourcesProduced(Player player, Cards cards) {
    this.player = requireNonNull(player);
    this.cards = requireNonNull(cards);
  }

  /** Returns the event. */
  public static ResourcesProduced of(Player player, Cards cards) {
    return new ResourcesProduced(player, cards);
  }

  /** Returns who received them. */
  public Player player() {
    return player;
  }

  /** Returns the cards. */
  public Cards cards() {
    return cards;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ResourcesProduced that
        && player.equals(that.player)
        && cards.equals(that.cards);
  }

  @Override
  public int hashCode() {
    return Objects.hash("ResourcesProduced", player, cards);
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
