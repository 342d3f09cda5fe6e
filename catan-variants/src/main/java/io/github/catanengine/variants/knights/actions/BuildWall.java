package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Buys a wall for a city. */
@Value.Immutable
@ValueStyle
public abstract class BuildWall implements Action {
  BuildWall() {}

  /** Returns the action. */
  public static BuildWall of(Player player, Corner corner) {
    return ImmutableBuildWall.of(player, corner);
  }

  @Override
  public abstract Player player();

  /** Returns where the city stands. */
  public abstract Corner corner();

  @Override
  public final String toString() {
    return player() + " wall " + corner();
  }
}
