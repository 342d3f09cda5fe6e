package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays the progress card Road Building. */
@Value.Immutable
@ValueStyle
public abstract class PlayFreeRoads implements Action {
  PlayFreeRoads() {}

  /** Returns the action. */
  public static PlayFreeRoads of(Player player) {
    return ImmutablePlayFreeRoads.of(player);
  }

  @Override
  public abstract Player player();

  @Override
  public final String toString() {
    return player() + " free-roads";
  }
}
