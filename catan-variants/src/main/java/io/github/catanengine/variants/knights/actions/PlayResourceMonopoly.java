package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Plays a Resource Monopoly, for up to 2 of a resource from each opponent. */
@Value.Immutable
@ValueStyle
public abstract class PlayResourceMonopoly implements Action {
  PlayResourceMonopoly() {}

  /** Returns the action. */
  public static PlayResourceMonopoly of(Player player, Resource resource) {
    return ImmutablePlayResourceMonopoly.of(player, resource);
  }

  @Override
  public abstract Player player();

  /** Returns the resource. */
  public abstract Resource resource();

  @Override
  public final String toString() {
    return player() + " resource-monopoly " + resource();
  }
}
