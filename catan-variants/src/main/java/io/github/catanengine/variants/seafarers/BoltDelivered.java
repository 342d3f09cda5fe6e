package io.github.catanengine.variants.seafarers;

import io.github.catanengine.board.Corner;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** A village gave a bolt of cloth. */
@Value.Immutable
@ValueStyle
public abstract class BoltDelivered implements Event {
  BoltDelivered() {}

  /** Returns the event. */
  public static BoltDelivered of(Player player, Corner village, boolean fromReserve) {
    return ImmutableBoltDelivered.of(player, village, fromReserve);
  }

  /** Returns who got it. */
  public abstract Player player();

  /** Returns where the village lies. */
  public abstract Corner village();

  /** Returns whether the village had run out, so that the reserve stood in. */
  public abstract boolean fromReserve();

  @Override
  public final String toString() {
    return player()
        + " gets a bolt from "
        + (fromReserve() ? "the reserve, for " : "")
        + "the village on "
        + village();
  }
}
