package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Takes a resource after a roll that gave the player nothing. */
@Value.Immutable
@ValueStyle
public abstract class UseAqueduct implements Action {
  UseAqueduct() {}

  /** Returns the action. */
  public static UseAqueduct of(Player player, Resource resource) {
    return ImmutableUseAqueduct.of(player, resource);
  }

  @Override
  public abstract Player player();

  /** Returns what is taken. */
  public abstract Resource resource();

  @Override
  public final String toString() {
    return player() + " aqueduct " + resource();
  }
}
