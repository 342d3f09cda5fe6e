package io.github.catanengine.variants.knights.events;

import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** A barter is over, with an exchange or without. */
@Value.Immutable
@ValueStyle
public abstract class BarterEnded implements Event {
  BarterEnded() {}

  /** Returns the event. */
  public static BarterEnded of(Player partner) {
    return ImmutableBarterEnded.of(partner);
  }

  /** Returns the opponent who answered. */
  public abstract Player partner();

  @Override
  public final String toString() {
    return "the barter with " + partner() + " is over";
  }
}
