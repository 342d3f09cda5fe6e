package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Takes cards from the hand that a Master Merchant shows. */
@Value.Immutable
@ValueStyle
public abstract class TakeCards implements Action {
  TakeCards() {}

  /** Returns the action. */
  public static TakeCards of(Player player, Cards cards) {
    return ImmutableTakeCards.of(player, cards);
  }

  @Override
  public abstract Player player();

  /** Returns the cards, which only the two players see. */
  public abstract Cards cards();

  @Override
  public final String toString() {
    return player() + " take-cards " + cards();
  }
}
