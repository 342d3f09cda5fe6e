package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Pays to make a knight active. */
@Value.Immutable
@ValueStyle
public abstract class ActivateKnight implements Action {
  ActivateKnight() {}

  /** Returns the action. */
  public static ActivateKnight of(Player player, Corner corner) {
    return ImmutableActivateKnight.of(player, corner);
  }

  @Override
  public abstract Player player();

  /** Returns where the knight stands. */
  public abstract Corner corner();

  @Override
  public final String toString() {
    return player() + " activate " + corner();
  }
}
