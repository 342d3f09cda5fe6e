package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays the Saboteur: opponents with at least as many points discard half of their cards. */
@Value.Immutable
@ValueStyle
public abstract class PlaySaboteur implements Action {
  PlaySaboteur() {}

  /** Returns the action. */
  public static PlaySaboteur of(Player player) {
    return ImmutablePlaySaboteur.of(player);
  }

  @Override
  public abstract Player player();

  @Override
  public final String toString() {
    return player() + " saboteur";
  }
}
