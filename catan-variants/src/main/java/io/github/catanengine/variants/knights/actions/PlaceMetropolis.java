package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Chooses the city for a metropolis that has just been gained. */
@Value.Immutable
@ValueStyle
public abstract class PlaceMetropolis implements Action {
  PlaceMetropolis() {}

  /** Returns the action. */
  public static PlaceMetropolis of(Player player, Corner corner) {
    return ImmutablePlaceMetropolis.of(player, corner);
  }

  @Override
  public abstract Player player();

  /** Returns where the city stands. */
  public abstract Corner corner();

  @Override
  public final String toString() {
    return player() + " metropolis " + corner();
  }
}
