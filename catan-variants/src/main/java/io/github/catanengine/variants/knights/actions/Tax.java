package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Draws a card blindly from the Bishop's next victim. The outcome is its kind. */
@Value.Immutable
@ValueStyle
public abstract class Tax implements Action {
  Tax() {}

  /** Returns the action. */
  public static Tax of(Player player, Player victim) {
    return ImmutableTax.of(player, victim);
  }

  @Override
  public abstract Player player();

  /** Returns the opponent. */
  public abstract Player victim();

  @Override
  public final String toString() {
    return player() + " tax " + victim();
  }
}
