package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Hex;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays the Inventor, and names the first of two hexes. {@link SwapTokens} names the second. */
@Value.Immutable
@ValueStyle
public abstract class PlayInventor implements Action {
  PlayInventor() {}

  /** Returns the action. */
  public static PlayInventor of(Player player, Hex hex) {
    return ImmutablePlayInventor.of(player, hex);
  }

  @Override
  public abstract Player player();

  /** Returns the first hex. */
  public abstract Hex hex();

  @Override
  public final String toString() {
    return player() + " inventor " + hex();
  }
}
