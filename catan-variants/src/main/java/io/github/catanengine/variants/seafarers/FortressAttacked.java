package io.github.catanengine.variants.seafarers;

import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** A player attacked their fortress. */
@Value.Immutable
@ValueStyle
public abstract class FortressAttacked implements Event {
  FortressAttacked() {}

  /** Returns the event. */
  public static FortressAttacked of(Player player, int strength, int warships) {
    return ImmutableFortressAttacked.of(player, strength, warships);
  }

  /** Returns who attacked. */
  public abstract Player player();

  /** Returns the fortress's strength, which the die showed. */
  public abstract int strength();

  /** Returns how many warships attacked. */
  public abstract int warships();

  @Override
  public final String toString() {
    return player() + " attacks the fortress, " + warships() + " against " + strength();
  }
}
