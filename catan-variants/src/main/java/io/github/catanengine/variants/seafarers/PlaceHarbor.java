package io.github.catanengine.variants.seafarers;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Side;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Puts a harbor that the player holds on a free coast. */
@Value.Immutable
@ValueStyle
public abstract class PlaceHarbor implements Action {
  PlaceHarbor() {}

  /** Returns the action. */
  public static PlaceHarbor of(Player player, Side side, Harbor harbor) {
    return ImmutablePlaceHarbor.of(player, side, harbor);
  }

  @Override
  public abstract Player player();

  /** Returns where. */
  public abstract Side side();

  /** Returns the kind. */
  public abstract Harbor harbor();

  @Override
  public final String toString() {
    return player() + " place-harbor " + side() + " " + harbor();
  }
}
