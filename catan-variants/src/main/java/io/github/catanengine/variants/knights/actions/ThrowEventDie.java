package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Throws the event die, after the two dice. The outcome is {@code ship} or the name of an area. */
@Value.Immutable
@ValueStyle
public abstract class ThrowEventDie implements Action {
  ThrowEventDie() {}

  /** Returns the action. */
  public static ThrowEventDie of(Player player) {
    return ImmutableThrowEventDie.of(player);
  }

  @Override
  public abstract Player player();

  @Override
  public final String toString() {
    return player() + " event";
  }
}
