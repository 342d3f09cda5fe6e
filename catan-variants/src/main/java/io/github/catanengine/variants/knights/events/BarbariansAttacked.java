package io.github.catanengine.variants.knights.events;

import io.github.catanengine.events.Event;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** The barbarians landed. Catan holds if the defence is at least their strength. */
@Value.Immutable
@ValueStyle
public abstract class BarbariansAttacked implements Event {
  BarbariansAttacked() {}

  /** Returns the event. */
  public static BarbariansAttacked of(int strength, int defence) {
    return ImmutableBarbariansAttacked.of(strength, defence);
  }

  /** Returns the number of cities. */
  public abstract int strength();

  /** Returns the strength of all active knights together. */
  public abstract int defence();

  @Override
  public final String toString() {
    return "the barbarians attack with "
        + strength()
        + " against "
        + defence()
        + (defence() >= strength() ? ", and are beaten" : ", and win");
  }
}
