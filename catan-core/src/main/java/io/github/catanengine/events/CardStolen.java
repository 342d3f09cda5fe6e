package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One card went from a hand to another, seen only by those two players. */
public final class CardStolen implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("card-stolen", "{thief:player} steals 1 {card:resource} from {victim:player}");
  private static final Wording HIDDEN =
      Wording.of("card-stolen.hidden", "{thief:player} steals a card from {victim:player}");

  private final Player thief;
  private final Player victim;
  private final Optional<Resource> card;

  private CardStolen(Player thief, Player victim, Optional<Resource> card) {
    this.thief = requireNonNull(thief);
    this.victim = requireNonNull(victim);
    this.card = requireNonNull(card);
  }

  /** Returns the event. */
  public static CardStolen of(Player thief, Player victim, Resource card) {
    return new CardStolen(thief, victim, Optional.of(card));
  }

  /** Returns the event as the other players see it. */
  public static CardStolen hidden(Player thief, Player victim) {
    return new CardStolen(thief, victim, Optional.empty());
  }

  /** Returns who took it. */
  public Player thief() {
    return thief;
  }

  /** Returns who lost it. */
  public Player victim() {
    return victim;
  }

  /** Returns the card, unless it is hidden from whoever gets this event. */
  public Optional<Resource> card() {
    return card;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CardStolen that
        && thief.equals(that.thief)
        && victim.equals(that.victim)
        && card.equals(that.card);
  }

  @Override
  public int hashCode() {
    return Objects.hash("CardStolen", thief, victim, card);
  }

  @Override
  public Sentence sentence() {
    return card.map(seen -> WORDING.with(thief, seen, victim))
        .orElseGet(() -> HIDDEN.with(thief, victim));
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
