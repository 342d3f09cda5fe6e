package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Declines a step that may be declined, or answers a barter without a commodity. */
@Value.Immutable
@ValueStyle
public abstract class Pass implements Action {
  Pass() {}

  /** Returns the action. */
  public static Pass of(Player player) {
    return ImmutablePass.of(player);
  }

  @Override
  public abstract Player player();

  @Override
  public final String toString() {
    return player() + " pass";
  }
}
