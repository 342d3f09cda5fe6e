package io.github.catanengine.variants.knights.events;

import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.variants.internal.ValueStyle;
import java.util.Optional;
import org.immutables.value.Value;

/** The player on turn laid a resource face down before an opponent. */
@Value.Immutable
@ValueStyle
public abstract class BarterOffered implements Event, Worded {
  private static final Wording WORDING =
      Wording.of(
          "cities-and-knights/barter-offered",
          "{player} offers {partner:player} {resource} for a commodity");
  private static final Wording HIDDEN =
      Wording.of(
          "cities-and-knights/barter-offered.hidden",
          "{player} offers {partner:player} a resource for a commodity");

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
  public final Sentence sentence() {
    return resource()
        .map(seen -> WORDING.with(player(), partner(), seen))
        .orElseGet(() -> HIDDEN.with(player(), partner()));
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
