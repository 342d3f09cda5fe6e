package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A variant moved cards in plain sight. */
public final class CardsMoved implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("cards-moved", "{cards} from {from:sentence} to {to:sentence}");

  private final Pile from;
  private final Pile to;
  private final Cards cards;

  private CardsMoved(Pile from, Pile to, Cards cards) {
    this.from = requireNonNull(from);
    this.to = requireNonNull(to);
    this.cards = requireNonNull(cards);
  }

  /** Returns the event. */
  public static CardsMoved of(Pile from, Pile to, Cards cards) {
    return new CardsMoved(from, to, cards);
  }

  /** Returns where they lay. */
  public Pile from() {
    return from;
  }

  /** Returns where they lie now. */
  public Pile to() {
    return to;
  }

  /** Returns the cards. */
  public Cards cards() {
    return cards;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CardsMoved that
        && from.equals(that.from)
        && to.equals(that.to)
        && cards.equals(that.cards);
  }

  @Override
  public int hashCode() {
    return Objects.hash("CardsMoved", from, to, cards);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(cards, from, to);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
