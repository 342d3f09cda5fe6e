package io.github.catanengine.variants.seafarers;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import java.util.Optional;
import org.immutables.value.Value;

/** Robs any opponent, or nobody, after a 7 in The Pirate Islands. Its outcome is the card. */
@Value.Immutable
@ValueStyle
public abstract class Rob implements Action {
  Rob() {}

  /** Returns the action. */
  public static Rob of(Player player, Optional<? extends Player> victim) {
    return ImmutableRob.of(player, victim);
  }

  @Override
  public abstract Player player();

  /** Returns who is robbed. */
  public abstract Optional<Player> victim();

  @Override
  public final String toString() {
    return player() + " rob" + victim().map(robbed -> " " + robbed).orElse("");
  }
}
