package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays the Smith, who promotes one knight for free and then offers a second promotion. */
@Value.Immutable
@ValueStyle
public abstract class PlaySmith implements Action {
  PlaySmith() {}

  /** Returns the action. */
  public static PlaySmith of(Player player, Corner corner) {
    return ImmutablePlaySmith.of(player, corner);
  }

  @Override
  public abstract Player player();

  /** Returns where the first knight stands. */
  public abstract Corner corner();

  @Override
  public final String toString() {
    return player() + " smith " + corner();
  }
}
