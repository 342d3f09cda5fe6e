package io.github.catanengine.variants.seafarers;

import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** A ship reached a gift of the forgotten tribe. */
@Value.Immutable
@ValueStyle
public abstract class GiftTaken implements Event {
  GiftTaken() {}

  /** Returns the event. */
  public static GiftTaken of(Player player, Gift gift) {
    return ImmutableGiftTaken.of(player, gift);
  }

  /** Returns the ship's owner. */
  public abstract Player player();

  /** Returns the gift. */
  public abstract Gift gift();

  @Override
  public final String toString() {
    return player() + " finds " + gift().contents() + " on " + gift().side();
  }
}
