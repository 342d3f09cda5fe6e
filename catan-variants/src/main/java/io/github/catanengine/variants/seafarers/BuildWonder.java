package io.github.catanengine.variants.seafarers;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Pays for the next level of the player's wonder. */
@Value.Immutable
@ValueStyle
public abstract class BuildWonder implements Action {
  BuildWonder() {}

  /** Returns the action. */
  public static BuildWonder of(Player player) {
    return ImmutableBuildWonder.of(player);
  }

  @Override
  public abstract Player player();

  @Override
  public final String toString() {
    return player() + " wonder";
  }
}
