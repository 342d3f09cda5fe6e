package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays a Trade Monopoly, for 1 of a commodity from each opponent who has it. */
@Value.Immutable
@ValueStyle
public abstract class PlayTradeMonopoly implements Action {
  PlayTradeMonopoly() {}

  /** Returns the action. */
  public static PlayTradeMonopoly of(Player player, Resource commodity) {
    return ImmutablePlayTradeMonopoly.of(player, commodity);
  }

  @Override
  public abstract Player player();

  /** Returns the commodity. */
  public abstract Resource commodity();

  @Override
  public final String toString() {
    return player() + " trade-monopoly " + commodity();
  }
}
