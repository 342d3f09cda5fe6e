package io.github.catanengine.actions;

import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import org.immutables.value.Value;

/**
 * Leaves the game for good. It is legal at any moment until somebody has won, and never listed. A
 * host drops a player by applying it in their name.
 */
@Value.Immutable
@ValueStyle
public abstract class Resign implements Action {
  Resign() {}

  /** Returns the action. */
  public static Resign of(Player player) {
    return ImmutableResign.of(player);
  }

  @Override
  public abstract Player player();

  @Override
  public final String toString() {
    return player() + " resign";
  }
}
