package io.github.catanengine.variants.seafarers;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Side;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Builds a ship: a paid one, a starting one or a free one. */
@Value.Immutable
@ValueStyle
public abstract class BuildShip implements Action {
  BuildShip() {}

  /** Returns the action. */
  public static BuildShip of(Player player, Side side) {
    return ImmutableBuildShip.of(player, side);
  }

  @Override
  public abstract Player player();

  /** Returns where. */
  public abstract Side side();

  @Override
  public final String toString() {
    return player() + " ship " + side();
  }
}
