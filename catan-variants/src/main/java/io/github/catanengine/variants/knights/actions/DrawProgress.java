package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import io.github.catanengine.variants.knights.model.Area;
import org.immutables.value.Value;

/** Draws a progress card. The outcome is its name. */
@Value.Immutable
@ValueStyle
public abstract class DrawProgress implements Action {
  DrawProgress() {}

  /** Returns the action. */
  public static DrawProgress of(Player player, Area area) {
    return ImmutableDrawProgress.of(player, area);
  }

  @Override
  public abstract Player player();

  /** Returns which deck. */
  public abstract Area area();

  @Override
  public final String toString() {
    return player() + " draw " + area();
  }
}
