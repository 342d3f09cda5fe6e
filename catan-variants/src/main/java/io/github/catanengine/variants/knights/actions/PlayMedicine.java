package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays Medicine, and buys a city for 2 ore and 1 grain. */
@Value.Immutable
@ValueStyle
public abstract class PlayMedicine implements Action {
  PlayMedicine() {}

  /** Returns the action. */
  public static PlayMedicine of(Player player, Corner corner) {
    return ImmutablePlayMedicine.of(player, corner);
  }

  @Override
  public abstract Player player();

  /** Returns where the settlement stands. */
  public abstract Corner corner();

  @Override
  public final String toString() {
    return player() + " medicine " + corner();
  }
}
