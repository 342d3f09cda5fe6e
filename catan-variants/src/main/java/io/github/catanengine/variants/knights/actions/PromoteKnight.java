package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Buys a knight the next rank, or takes the Smith's second promotion. */
@Value.Immutable
@ValueStyle
public abstract class PromoteKnight implements Action {
  PromoteKnight() {}

  /** Returns the action. */
  public static PromoteKnight of(Player player, Corner corner) {
    return ImmutablePromoteKnight.of(player, corner);
  }

  @Override
  public abstract Player player();

  /** Returns where the knight stands. */
  public abstract Corner corner();

  @Override
  public final String toString() {
    return player() + " promote " + corner();
  }
}
