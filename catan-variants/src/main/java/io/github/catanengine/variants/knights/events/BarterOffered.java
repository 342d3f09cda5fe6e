package io.github.catanengine.variants.knights.events;

import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import java.util.Optional;
import org.immutables.value.Value;

/** The player on turn laid a resource face down before an opponent. */
@Value.Immutable
@ValueStyle
public abstract class BarterOffered implements Event {
  BarterOffered() {}

  /** Returns the event. */
  public static BarterOffered of(
      Player player, Player partner, Optional<? extends Resource> resource) {
    return ImmutableBarterOffered.of(player, partner, resource);
  }

  /** Returns who is on turn. */
  public abstract Player player();

  /** Returns the opponent. */
  public abstract Player partner();

  /** Returns the resource, which only its owner sees. */
  public abstract Optional<Resource> resource();

  @Override
  public final String toString() {
    return player()
        + " offers "
        + partner()
        + " "
        + resource().map(Resource::toString).orElse("a resource")
        + " for a commodity";
  }
}
