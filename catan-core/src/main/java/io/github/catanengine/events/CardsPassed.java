package io.github.catanengine.events;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** Cards went from one hand to another by choice. Only the two players see which. */
@Value.Immutable
@ValueStyle
public abstract class CardsPassed implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("cards-passed", "{from:player} gives {to:player} {cards}");
  private static final Wording HIDDEN =
      Wording.of(
          "cards-passed.hidden",
          "{from:player} gives {to:player} {count, plural, one {# card} other {# cards}}");

  CardsPassed() {}

  /** Returns the event. */
  public static CardsPassed of(
      Player from, Player to, int count, List<Resource> among, Optional<Cards> cards) {
    return ImmutableCardsPassed.of(from, to, count, among, cards);
  }

  /** Returns who held them. */
  public abstract Player from();

  /** Returns who holds them now. */
  public abstract Player to();

  /** Returns how many they are. */
  public abstract int count();

  /** Returns the kinds of which everybody knows them to be. */
  public abstract List<Resource> among();

  /** Returns the cards, unless they are hidden from the viewer. */
  public abstract Optional<Cards> cards();

  @Override
  public final Sentence sentence() {
    return cards()
        .map(seen -> WORDING.with(from(), to(), seen))
        .orElseGet(() -> HIDDEN.with(from(), to(), count()));
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
