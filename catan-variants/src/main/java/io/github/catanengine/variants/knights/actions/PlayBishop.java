package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Hex;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays the Bishop, who moves the robber. A {@link Tax} follows for each victim. */
@Value.Immutable
@ValueStyle
public abstract class PlayBishop implements Action {
  PlayBishop() {}

  /** Returns the action. */
  public static PlayBishop of(Player player, Hex hex) {
    return ImmutablePlayBishop.of(player, hex);
  }

  @Override
  public abstract Player player();

  /** Returns where the robber goes. */
  public abstract Hex hex();

  @Override
  public final String toString() {
    return player() + " bishop " + hex();
  }
}
