package io.github.catanengine.variants.knights.events;

import io.github.catanengine.events.Event;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** The barbarians landed. Catan holds if the defence is at least their strength. */
@Value.Immutable
@ValueStyle
public abstract class BarbariansAttacked implements Event, Worded {
  private static final Wording BEATEN =
      Wording.of(
          "cities-and-knights/barbarians-attacked.beaten",
          "the barbarians attack with {strength:number} against {defence:number}, and are"
              + " beaten");
  private static final Wording WON =
      Wording.of(
          "cities-and-knights/barbarians-attacked.won",
          "the barbarians attack with {strength:number} against {defence:number}, and win");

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
  public final Sentence sentence() {
    return (defence() >= strength() ? BEATEN : WON).with(strength(), defence());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
