package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Moves a knight, and displaces a weaker one if that stands at its destination. */
@Value.Immutable
@ValueStyle
public abstract class MoveKnight implements Action {
  MoveKnight() {}

  /** Returns the action. */
  public static MoveKnight of(Player player, Corner from, Corner to) {
    return ImmutableMoveKnight.of(player, from, to);
  }

  @Override
  public abstract Player player();

  /** Returns where the knight stands. */
  public abstract Corner from();

  /** Returns where it goes. */
  public abstract Corner to();

  @Override
  public final String toString() {
    return player() + " move-knight " + from() + " " + to();
  }
}
