package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays the Alchemist, who chooses the dice in place of the roll. */
@Value.Immutable
@ValueStyle
public abstract class PlayAlchemist implements Action {
  PlayAlchemist() {}

  /** Returns the action. */
  public static PlayAlchemist of(Player player, int redDie, int otherDie) {
    return ImmutablePlayAlchemist.of(player, redDie, otherDie);
  }

  @Override
  public abstract Player player();

  /** Returns the face of the red die. */
  public abstract int redDie();

  /** Returns the face of the other die. */
  public abstract int otherDie();

  @Override
  public final String toString() {
    return player() + " alchemist " + redDie() + " " + otherDie();
  }
}
