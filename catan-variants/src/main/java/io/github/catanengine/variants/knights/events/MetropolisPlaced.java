package io.github.catanengine.variants.knights.events;

import io.github.catanengine.board.Corner;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.variants.internal.ValueStyle;
import io.github.catanengine.variants.knights.model.Area;
import org.immutables.value.Value;

/** A metropolis goes onto a city, from its former one if it had any. */
@Value.Immutable
@ValueStyle
public abstract class MetropolisPlaced implements Event, Worded {
  private static final Wording WORDING =
      Wording.of(
          "cities-and-knights/metropolis-placed",
          "{player} has the metropolis of {area:word} on {corner}");

  MetropolisPlaced() {}

  /** Returns the event. */
  public static MetropolisPlaced of(Player player, Area area, Corner corner) {
    return ImmutableMetropolisPlaced.of(player, area, corner);
  }

  /** Returns who holds it now. */
  public abstract Player player();

  /** Returns its area. */
  public abstract Area area();

  /** Returns where the city stands. */
  public abstract Corner corner();

  @Override
  public final Sentence sentence() {
    return WORDING.with(player(), area(), corner());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
