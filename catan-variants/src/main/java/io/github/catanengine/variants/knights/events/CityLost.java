package io.github.catanengine.variants.knights.events;

import io.github.catanengine.board.Corner;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** The barbarians turn a city into a settlement. */
@Value.Immutable
@ValueStyle
public abstract class CityLost implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("cities-and-knights/city-lost", "{player} loses the city on {corner}");

  CityLost() {}

  /** Returns the event. */
  public static CityLost of(Player player, Corner corner) {
    return ImmutableCityLost.of(player, corner);
  }

  /** Returns its owner. */
  public abstract Player player();

  /** Returns where it stands. */
  public abstract Corner corner();

  @Override
  public final Sentence sentence() {
    return WORDING.with(player(), corner());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
