package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import io.github.catanengine.variants.knights.model.ProgressCard;
import org.immutables.value.Value;

/** Puts a progress card beyond the fourth under its deck. */
@Value.Immutable
@ValueStyle
public abstract class DiscardProgress implements Action {
  DiscardProgress() {}

  /** Returns the action. */
  public static DiscardProgress of(Player player, ProgressCard card) {
    return ImmutableDiscardProgress.of(player, card);
  }

  @Override
  public abstract Player player();

  /** Returns the card, which the others do not see. */
  public abstract ProgressCard card();

  @Override
  public final String toString() {
    return player() + " discard-progress " + card();
  }
}
