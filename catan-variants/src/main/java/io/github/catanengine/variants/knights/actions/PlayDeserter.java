package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays the Deserter, for whom an opponent must {@link Dismiss} a knight. */
@Value.Immutable
@ValueStyle
public abstract class PlayDeserter implements Action {
  PlayDeserter() {}

  /** Returns the action. */
  public static PlayDeserter of(Player player, Player victim) {
    return ImmutablePlayDeserter.of(player, victim);
  }

  @Override
  public abstract Player player();

  /** Returns the opponent. */
  public abstract Player victim();

  @Override
  public final String toString() {
    return player() + " deserter " + victim();
  }
}
