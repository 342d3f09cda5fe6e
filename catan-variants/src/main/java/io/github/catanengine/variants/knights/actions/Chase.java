package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Has a knight chase the robber or the pirate, whose move is then due. */
@Value.Immutable
@ValueStyle
public abstract class Chase implements Action {
  Chase() {}

  /** Returns the action. */
  public static Chase of(Player player, Corner corner) {
    return ImmutableChase.of(player, corner);
  }

  @Override
  public abstract Player player();

  /** Returns where the knight stands. */
  public abstract Corner corner();

  @Override
  public final String toString() {
    return player() + " chase " + corner();
  }
}
