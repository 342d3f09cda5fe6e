package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays the Merchant Fleet, to give one kind of card at 2:1 for the rest of the turn. */
@Value.Immutable
@ValueStyle
public abstract class PlayMerchantFleet implements Action {
  PlayMerchantFleet() {}

  /** Returns the action. */
  public static PlayMerchantFleet of(Player player, Resource kind) {
    return ImmutablePlayMerchantFleet.of(player, kind);
  }

  @Override
  public abstract Player player();

  /** Returns the resource or commodity. */
  public abstract Resource kind();

  @Override
  public final String toString() {
    return player() + " merchant-fleet " + kind();
  }
}
