package io.github.catanengine.spi;

import io.github.catanengine.events.Event;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** One player saw another's cards of a {@link Deck}. */
@Value.Immutable
@ValueStyle
public abstract class DeckHandShown implements Event, Worded {
  private static final Wording WORDING =
      Wording.of(
          "deck-hand-shown",
          "{viewer:player} sees {owner:player}'s {deck:word} cards: {cards:words}");
  private static final Wording HIDDEN =
      Wording.of(
          "deck-hand-shown.hidden", "{viewer:player} sees {owner:player}'s {deck:word} cards");

  DeckHandShown() {}

  static DeckHandShown of(String deck, Player owner, Player viewer, List<String> cards) {
    return ImmutableDeckHandShown.of(deck, owner, viewer, cards);
  }

  /** Returns the deck's name. */
  public abstract String deck();

  /** Returns who holds the cards. */
  public abstract Player owner();

  /** Returns who saw them. */
  public abstract Player viewer();

  /** Returns the cards' names, or none for anybody but those two. */
  public abstract List<String> cards();

  final DeckHandShown seenBy(Optional<Player> who) {
    boolean sees = who.isPresent() && (who.get().equals(owner()) || who.get().equals(viewer()));
    return sees ? this : of(deck(), owner(), viewer(), List.of());
  }

  @Override
  public final Sentence sentence() {
    return cards().isEmpty()
        ? HIDDEN.with(viewer(), owner(), deck())
        : WORDING.with(viewer(), owner(), deck(), cards());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
