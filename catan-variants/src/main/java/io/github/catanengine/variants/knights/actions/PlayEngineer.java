package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays the Engineer, who builds a wall for free. */
@Value.Immutable
@ValueStyle
public abstract class PlayEngineer implements Action {
  PlayEngineer() {}

  /** Returns the action. */
  public static PlayEngineer of(Player player, Corner corner) {
    return ImmutablePlayEngineer.of(player, corner);
  }

  @Override
  public abstract Player player();

  /** Returns where the city stands. */
  public abstract Corner corner();

  @Override
  public final String toString() {
    return player() + " engineer " + corner();
  }
}
