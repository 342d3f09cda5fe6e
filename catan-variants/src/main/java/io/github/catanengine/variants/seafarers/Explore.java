package io.github.catanengine.variants.seafarers;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Hex;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Explores a fog hex. Its outcome is the terrain, with the token if that takes one. */
@Value.Immutable
@ValueStyle
public abstract class Explore implements Action {
  Explore() {}

  /** Returns the action. */
  public static Explore of(Player player, Hex hex) {
    return ImmutableExplore.of(player, hex);
  }

  @Override
  public abstract Player player();

  /** Returns the hex. */
  public abstract Hex hex();

  @Override
  public final String toString() {
    return player() + " explore " + hex();
  }
}
