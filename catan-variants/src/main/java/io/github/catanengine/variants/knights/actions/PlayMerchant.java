package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Hex;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays a Merchant card, which wins the merchant and places it. */
@Value.Immutable
@ValueStyle
public abstract class PlayMerchant implements Action {
  PlayMerchant() {}

  /** Returns the action. */
  public static PlayMerchant of(Player player, Hex hex) {
    return ImmutablePlayMerchant.of(player, hex);
  }

  @Override
  public abstract Player player();

  /** Returns where the merchant goes. */
  public abstract Hex hex();

  @Override
  public final String toString() {
    return player() + " merchant " + hex();
  }
}
