package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays Intrigue, which makes an opposing knight {@link Retreat}. */
@Value.Immutable
@ValueStyle
public abstract class PlayIntrigue implements Action {
  PlayIntrigue() {}

  /** Returns the action. */
  public static PlayIntrigue of(Player player, Corner corner) {
    return ImmutablePlayIntrigue.of(player, corner);
  }

  @Override
  public abstract Player player();

  /** Returns where the knight stands. */
  public abstract Corner corner();

  @Override
  public final String toString() {
    return player() + " intrigue " + corner();
  }
}
