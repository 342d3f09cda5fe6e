package io.github.catanengine.events;

import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import org.immutables.value.Value;

/** A turn's roll was skipped, or became due again. */
@Value.Immutable
@ValueStyle
public abstract class RollChanged implements Event {
  RollChanged() {}

  /** Returns the event. */
  public static RollChanged of(Player player, boolean due) {
    return ImmutableRollChanged.of(player, due);
  }

  /** Returns who is on turn. */
  public abstract Player player();

  /** Returns whether they are now to roll. */
  public abstract boolean due();

  @Override
  public final String toString() {
    return player() + (due() ? " rolls again" : " does not roll");
  }
}
