package io.github.catanengine.variants.seafarers;

import io.github.catanengine.actions.Action;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Takes one resource card of the player's choice, as gold pays. */
@Value.Immutable
@ValueStyle
public abstract class PickGold implements Action {
  PickGold() {}

  /** Returns the action. */
  public static PickGold of(Player player, Resource card) {
    return ImmutablePickGold.of(player, card);
  }

  @Override
  public abstract Player player();

  /** Returns the kind. */
  public abstract Resource card();

  @Override
  public final String toString() {
    return player() + " gold " + card();
  }
}
