package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays Irrigation, for 2 grain from each of the player's fields. */
@Value.Immutable
@ValueStyle
public abstract class PlayIrrigation implements Action {
  PlayIrrigation() {}

  /** Returns the action. */
  public static PlayIrrigation of(Player player) {
    return ImmutablePlayIrrigation.of(player);
  }

  @Override
  public abstract Player player();

  @Override
  public final String toString() {
    return player() + " irrigation";
  }
}
