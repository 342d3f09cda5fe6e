package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays a Spy, who sees an opponent's progress cards and may take one. */
@Value.Immutable
@ValueStyle
public abstract class PlaySpy implements Action {
  PlaySpy() {}

  /** Returns the action. */
  public static PlaySpy of(Player player, Player victim) {
    return ImmutablePlaySpy.of(player, victim);
  }

  @Override
  public abstract Player player();

  /** Returns the opponent. */
  public abstract Player victim();

  @Override
  public final String toString() {
    return player() + " spy " + victim();
  }
}
