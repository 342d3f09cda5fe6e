package io.github.catanengine.variants.seafarers;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Loses a card to the pirates' fleet. Its outcome is the card. */
@Value.Immutable
@ValueStyle
public abstract class Forfeit implements Action {
  Forfeit() {}

  /** Returns the action. */
  public static Forfeit of(Player player) {
    return ImmutableForfeit.of(player);
  }

  @Override
  public abstract Player player();

  @Override
  public final String toString() {
    return player() + " forfeit";
  }
}
