package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays the Master Merchant, who sees an opponent's hand and then takes from it. */
@Value.Immutable
@ValueStyle
public abstract class PlayMasterMerchant implements Action {
  PlayMasterMerchant() {}

  /** Returns the action. */
  public static PlayMasterMerchant of(Player player, Player victim) {
    return ImmutablePlayMasterMerchant.of(player, victim);
  }

  @Override
  public abstract Player player();

  /** Returns the opponent. */
  public abstract Player victim();

  @Override
  public final String toString() {
    return player() + " master-merchant " + victim();
  }
}
