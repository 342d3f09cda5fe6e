package io.github.catanengine.variants.knights.actions;

import io.github.catanengine.actions.Action;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** Offers an opponent a resource, face down, for a commodity of their choice. */
@Value.Immutable
@ValueStyle
public abstract class Barter implements Action {
  Barter() {}

  /** Returns the action. */
  public static Barter of(Player player, Player partner, Resource resource) {
    return ImmutableBarter.of(player, partner, resource);
  }

  @Override
  public abstract Player player();

  /** Returns the opponent. */
  public abstract Player partner();

  /** Returns what is offered, which the others do not see. */
  public abstract Resource resource();

  @Override
  public final String toString() {
    return player() + " barter " + partner() + " " + resource();
  }
}
