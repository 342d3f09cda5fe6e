package io.github.catanengine.events;

import io.github.catanengine.board.Piece;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Player;
import org.immutables.value.Value;

/** Pieces were added to a player's supply, or left the game. */
@Value.Immutable
@ValueStyle
public abstract class SupplyChanged implements Event {
  SupplyChanged() {}

  /** Returns the event. */
  public static SupplyChanged of(Player player, Piece piece, int change) {
    return ImmutableSupplyChanged.of(player, piece, change);
  }

  /** Returns whose supply it is. */
  public abstract Player player();

  /** Returns their kind. */
  public abstract Piece piece();

  /** Returns how many were added, which is negative if they left. */
  public abstract int change();

  @Override
  public final String toString() {
    return player()
        + (change() < 0 ? " gives up " : " gains ")
        + Words.count(Math.abs(change()), piece().name());
  }
}
