package io.github.catanengine.variants.seafarers;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Side;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Moves an open ship. */
@Value.Immutable
@ValueStyle
public abstract class MoveShip implements Action {
  MoveShip() {}

  /** Returns the action. */
  public static MoveShip of(Player player, Side from, Side to) {
    return ImmutableMoveShip.of(player, from, to);
  }

  @Override
  public abstract Player player();

  /** Returns where the ship lies. */
  public abstract Side from();

  /** Returns where it goes. */
  public abstract Side to();

  @Override
  public final String toString() {
    return player() + " sail " + from() + " to " + to();
  }
}
