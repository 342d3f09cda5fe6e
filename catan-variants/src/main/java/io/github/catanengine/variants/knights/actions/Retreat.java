package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Puts a displaced knight back on the board. */
@Value.Immutable
@ValueStyle
public abstract class Retreat implements Action {
  Retreat() {}

  /** Returns the action. */
  public static Retreat of(Player player, Corner corner) {
    return ImmutableRetreat.of(player, corner);
  }

  @Override
  public abstract Player player();

  /** Returns where the knight goes. */
  public abstract Corner corner();

  @Override
  public final String toString() {
    return player() + " retreat " + corner();
  }
}
