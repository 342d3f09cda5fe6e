package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays the Warlord, who activates all the player's knights for free. */
@Value.Immutable
@ValueStyle
public abstract class PlayWarlord implements Action {
  PlayWarlord() {}

  /** Returns the action. */
  public static PlayWarlord of(Player player) {
    return ImmutablePlayWarlord.of(player);
  }

  @Override
  public abstract Player player();

  @Override
  public final String toString() {
    return player() + " warlord";
  }
}
