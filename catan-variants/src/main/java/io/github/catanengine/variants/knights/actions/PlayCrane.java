package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import io.github.catanengine.variants.knights.model.Area;
import org.immutables.value.Value;

/** Plays the Crane, and buys a level for one commodity less. */
@Value.Immutable
@ValueStyle
public abstract class PlayCrane implements Action {
  PlayCrane() {}

  /** Returns the action. */
  public static PlayCrane of(Player player, Area area) {
    return ImmutablePlayCrane.of(player, area);
  }

  @Override
  public abstract Player player();

  /** Returns the area. */
  public abstract Area area();

  @Override
  public final String toString() {
    return player() + " crane " + area();
  }
}
