package io.github.catanengine.variants.seafarers;

import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** The pirates' fleet stopped beside a player's building. */
@Value.Immutable
@ValueStyle
public abstract class FleetAttacked implements Event, Worded {
  private static final Wording WORDING =
      Wording.of(
          "seafarers/fleet-attacked",
          "the fleet attacks {player}, {strength:number} against {warships:number}");

  FleetAttacked() {}

  /** Returns the event. */
  public static FleetAttacked of(Player player, int strength, int warships) {
    return ImmutableFleetAttacked.of(player, strength, warships);
  }

  /** Returns who is attacked. */
  public abstract Player player();

  /** Returns the fleet's strength. */
  public abstract int strength();

  /** Returns how many warships the player has. */
  public abstract int warships();

  @Override
  public final Sentence sentence() {
    return WORDING.with(player(), strength(), warships());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
