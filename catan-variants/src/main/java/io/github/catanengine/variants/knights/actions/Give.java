package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Hands cards to the player on turn, for a Wedding or in a barter. */
@Value.Immutable
@ValueStyle
public abstract class Give implements Action {
  Give() {}

  /** Returns the action. */
  public static Give of(Player player, Cards cards) {
    return ImmutableGive.of(player, cards);
  }

  @Override
  public abstract Player player();

  /** Returns the cards, which only the two players see. */
  public abstract Cards cards();

  @Override
  public final String toString() {
    return player() + " give " + cards();
  }
}
