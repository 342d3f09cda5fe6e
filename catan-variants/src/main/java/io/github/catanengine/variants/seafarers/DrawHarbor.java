package io.github.catanengine.variants.seafarers;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Draws from the stack of harbors. Its outcome is the kind. */
@Value.Immutable
@ValueStyle
public abstract class DrawHarbor implements Action {
  DrawHarbor() {}

  /** Returns the action. */
  public static DrawHarbor of(Player player) {
    return ImmutableDrawHarbor.of(player);
  }

  @Override
  public abstract Player player();

  @Override
  public final String toString() {
    return player() + " draw-harbor";
  }
}
