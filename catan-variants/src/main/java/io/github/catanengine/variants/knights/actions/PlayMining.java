package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays Mining, for 2 ore from each of the player's mountains. */
@Value.Immutable
@ValueStyle
public abstract class PlayMining implements Action {
  PlayMining() {}

  /** Returns the action. */
  public static PlayMining of(Player player) {
    return ImmutablePlayMining.of(player);
  }

  @Override
  public abstract Player player();

  @Override
  public final String toString() {
    return player() + " mining";
  }
}
