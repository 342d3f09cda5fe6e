package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Gives up a knight to the Deserter. */
@Value.Immutable
@ValueStyle
public abstract class Dismiss implements Action {
  Dismiss() {}

  /** Returns the action. */
  public static Dismiss of(Player player, Corner corner) {
    return ImmutableDismiss.of(player, corner);
  }

  @Override
  public abstract Player player();

  /** Returns where the knight stands. */
  public abstract Corner corner();

  @Override
  public final String toString() {
    return player() + " dismiss " + corner();
  }
}
