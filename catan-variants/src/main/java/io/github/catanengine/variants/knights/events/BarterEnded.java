package io.github.catanengine.variants.knights.events;

import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** A barter is over, with an exchange or without. */
@Value.Immutable
@ValueStyle
public abstract class BarterEnded implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("cities-and-knights/barter-ended", "the barter with {partner:player} is over");

  BarterEnded() {}

  /** Returns the event. */
  public static BarterEnded of(Player partner) {
    return ImmutableBarterEnded.of(partner);
  }

  /** Returns the opponent who answered. */
  public abstract Player partner();

  @Override
  public final Sentence sentence() {
    return WORDING.with(partner());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
