package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A player took a card from the development deck, seen only by them. */
public final class DevelopmentCardDrawn implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("development-card-drawn", "{player} draws {card:development-card}");
  private static final Wording HIDDEN =
      Wording.of("development-card-drawn.hidden", "{player} draws a development card");

  private final Player player;
  private final Optional<DevelopmentCard> card;

  private DevelopmentCardDrawn(Player player, Optional<DevelopmentCard> card) {
    this.player = requireNonNull(player);
    this.card = requireNonNull(card);
  }

  /** Returns the event. */
  public static DevelopmentCardDrawn of(Player player, DevelopmentCard card) {
    return new DevelopmentCardDrawn(player, Optional.of(card));
  }

  /** Returns the event as the other players see it. */
  public static DevelopmentCardDrawn hidden(Player player) {
    return new DevelopmentCardDrawn(player, Optional.empty());
  }

  /** Returns who drew. */
  public Player player() {
    return player;
  }

  /** Returns the card, unless it is hidden from whoever gets this event. */
  public Optional<DevelopmentCard> card() {
    return card;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DevelopmentCardDrawn that
        && player.equals(that.player)
        && card.equals(that.card);
  }

  @Override
  public int hashCode() {
    return Objects.hash("DevelopmentCardDrawn", player, card);
  }

  @Override
  public Sentence sentence() {
    return card.map(seen -> WORDING.with(player, seen)).orElseGet(() -> HIDDEN.with(player));
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
