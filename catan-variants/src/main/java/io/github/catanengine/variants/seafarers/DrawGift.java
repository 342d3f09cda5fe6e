package io.github.catanengine.variants.seafarers;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Draws the development card of a gift, which is its outcome. */
@Value.Immutable
@ValueStyle
public abstract class DrawGift implements Action {
  DrawGift() {}

  /** Returns the action. */
  public static DrawGift of(Player player) {
    return ImmutableDrawGift.of(player);
  }

  @Override
  public abstract Player player();

  @Override
  public final String toString() {
    return player() + " gift";
  }
}
