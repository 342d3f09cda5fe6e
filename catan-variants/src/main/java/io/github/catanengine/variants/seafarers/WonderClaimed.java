package io.github.catanengine.variants.seafarers;

import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** A player claimed a wonder. */
@Value.Immutable
@ValueStyle
public abstract class WonderClaimed implements Event {
  WonderClaimed() {}

  /** Returns the event. */
  public static WonderClaimed of(Player player, Wonder wonder) {
    return ImmutableWonderClaimed.of(player, wonder);
  }

  /** Returns who claimed it. */
  public abstract Player player();

  /** Returns the wonder. */
  public abstract Wonder wonder();

  @Override
  public final String toString() {
    return player() + " claims the " + wonder();
  }
}
