package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import io.github.catanengine.variants.knights.model.ProgressCard;
import org.immutables.value.Value;

/** Takes one of the progress cards that a Spy shows. */
@Value.Immutable
@ValueStyle
public abstract class TakeProgress implements Action {
  TakeProgress() {}

  /** Returns the action. */
  public static TakeProgress of(Player player, ProgressCard card) {
    return ImmutableTakeProgress.of(player, card);
  }

  @Override
  public abstract Player player();

  /** Returns the card, which only the two players see. */
  public abstract ProgressCard card();

  @Override
  public final String toString() {
    return player() + " take-progress " + card();
  }
}
