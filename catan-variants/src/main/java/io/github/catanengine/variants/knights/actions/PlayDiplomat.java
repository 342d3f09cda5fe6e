package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Side;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays the Diplomat, who removes an open road or ship. */
@Value.Immutable
@ValueStyle
public abstract class PlayDiplomat implements Action {
  PlayDiplomat() {}

  /** Returns the action. */
  public static PlayDiplomat of(Player player, Side side) {
    return ImmutablePlayDiplomat.of(player, side);
  }

  @Override
  public abstract Player player();

  /** Returns where it lies. */
  public abstract Side side();

  @Override
  public final String toString() {
    return player() + " diplomat " + side();
  }
}
