package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import io.github.catanengine.variants.knights.model.Area;
import org.immutables.value.Value;

/** Buys the next level of an area. */
@Value.Immutable
@ValueStyle
public abstract class Improve implements Action {
  Improve() {}

  /** Returns the action. */
  public static Improve of(Player player, Area area) {
    return ImmutableImprove.of(player, area);
  }

  @Override
  public abstract Player player();

  /** Returns the area. */
  public abstract Area area();

  @Override
  public final String toString() {
    return player() + " improve " + area();
  }
}
