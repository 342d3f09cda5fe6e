package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays a Wedding: each opponent with more points must {@link Give} 2 cards. */
@Value.Immutable
@ValueStyle
public abstract class PlayWedding implements Action {
  PlayWedding() {}

  /** Returns the action. */
  public static PlayWedding of(Player player) {
    return ImmutablePlayWedding.of(player);
  }

  @Override
  public abstract Player player();

  @Override
  public final String toString() {
    return player() + " wedding";
  }
}
