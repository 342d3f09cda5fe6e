package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The player on turn played a development card. */
public final class DevelopmentCardPlayed implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("development-card-played", "{player} plays {card:development-card}");

  private final Player player;
  private final DevelopmentCard card;

  private DevelopmentCardPlayed(Player player, DevelopmentCard card) {
    this.player = requireNonNull(player);
    this.card = requireNonNull(card);
  }

  /** Returns the event. */
  public static DevelopmentCardPlayed of(Player player, DevelopmentCard card) {
    return new DevelopmentCardPlayed(player, card);
  }

  /** Returns who played it. */
  public Player player() {
    return player;
  }

  /** Returns the card. */
  public DevelopmentCard card() {
    return card;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DevelopmentCardPlayed that
        && player.equals(that.player)
        && card.equals(that.card);
  }

  @Override
  public int hashCode() {
    return Objects.hash("DevelopmentCardPlayed", player, card);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(player, card);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
