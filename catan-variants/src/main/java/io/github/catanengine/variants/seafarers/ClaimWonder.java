package io.github.catanengine.variants.seafarers;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Claims a wonder, with a ship from the supply. */
@Value.Immutable
@ValueStyle
public abstract class ClaimWonder implements Action {
  ClaimWonder() {}

  /** Returns the action. */
  public static ClaimWonder of(Player player, Wonder wonder) {
    return ImmutableClaimWonder.of(player, wonder);
  }

  @Override
  public abstract Player player();

  /** Returns the wonder. */
  public abstract Wonder wonder();

  @Override
  public final String toString() {
    return player() + " claim " + wonder();
  }
}
