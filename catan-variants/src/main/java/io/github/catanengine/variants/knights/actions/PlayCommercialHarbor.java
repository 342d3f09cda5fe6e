package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays the Commercial Harbor, which allows one {@link Barter} with each opponent in this turn. */
@Value.Immutable
@ValueStyle
public abstract class PlayCommercialHarbor implements Action {
  PlayCommercialHarbor() {}

  /** Returns the action. */
  public static PlayCommercialHarbor of(Player player) {
    return ImmutablePlayCommercialHarbor.of(player);
  }

  @Override
  public abstract Player player();

  @Override
  public final String toString() {
    return player() + " commercial-harbor";
  }
}
