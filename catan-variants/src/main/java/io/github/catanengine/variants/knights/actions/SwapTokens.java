package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Hex;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Names the Inventor's second hex, and swaps the two number tokens. */
@Value.Immutable
@ValueStyle
public abstract class SwapTokens implements Action {
  SwapTokens() {}

  /** Returns the action. */
  public static SwapTokens of(Player player, Hex hex) {
    return ImmutableSwapTokens.of(player, hex);
  }

  @Override
  public abstract Player player();

  /** Returns the second hex. */
  public abstract Hex hex();

  @Override
  public final String toString() {
    return player() + " swap " + hex();
  }
}
