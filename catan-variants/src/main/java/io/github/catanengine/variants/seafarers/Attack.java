package io.github.catanengine.variants.seafarers;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Attacks the player's fortress and ends the turn. Its outcome is one die. */
@Value.Immutable
@ValueStyle
public abstract class Attack implements Action {
  Attack() {}

  /** Returns the action. */
  public static Attack of(Player player) {
    return ImmutableAttack.of(player);
  }

  @Override
  public abstract Player player();

  @Override
  public final String toString() {
    return player() + " attack";
  }
}
