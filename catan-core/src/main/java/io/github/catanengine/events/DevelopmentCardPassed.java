package io.github.catanengine.events;

import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Optional;
import org.immutables.value.Value;

/** An unplayed development card changed hands. Only the two players see which. */
@Value.Immutable
@ValueStyle
public abstract class DevelopmentCardPassed implements Event, Worded {
  private static final Wording WORDING =
      Wording.of(
          "development-card-passed",
          "{from:player} gives {to:player} a {card:development-card} card");
  private static final Wording HIDDEN =
      Wording.of(
          "development-card-passed.hidden", "{from:player} gives {to:player} a development card");

  DevelopmentCardPassed() {}

  /** Returns the event. */
  public static DevelopmentCardPassed of(
      Player from, Player to, Optional<? extends DevelopmentCard> card) {
    return ImmutableDevelopmentCardPassed.of(from, to, card);
  }

  /** Returns who held it. */
  public abstract Player from();

  /** Returns who holds it now. */
  public abstract Player to();

  /** Returns the card, unless it is hidden from the viewer. */
  public abstract Optional<DevelopmentCard> card();

  @Override
  public final Sentence sentence() {
    return card()
        .map(seen -> WORDING.with(from(), to(), seen))
        .orElseGet(() -> HIDDEN.with(from(), to()));
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
