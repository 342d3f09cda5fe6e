package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Gives up a city to the barbarians. */
@Value.Immutable
@ValueStyle
public abstract class LoseCity implements Action {
  LoseCity() {}

  /** Returns the action. */
  public static LoseCity of(Player player, Corner corner) {
    return ImmutableLoseCity.of(player, corner);
  }

  @Override
  public abstract Player player();

  /** Returns where the city stands. */
  public abstract Corner corner();

  @Override
  public final String toString() {
    return player() + " lose-city " + corner();
  }
}
