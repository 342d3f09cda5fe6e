package io.github.catanengine.variants.knights.events;

import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.variants.internal.ValueStyle;
import io.github.catanengine.variants.knights.model.Area;
import org.immutables.value.Value;

/** A player reaches the next level of an area. */
@Value.Immutable
@ValueStyle
public abstract class CityImproved implements Event, Worded {
  private static final Wording WORDING =
      Wording.of(
          "cities-and-knights/city-improved",
          "{player} reaches level {level:number} in {area:word}");

  CityImproved() {}

  /** Returns the event. */
  public static CityImproved of(Player player, Area area, int level) {
    return ImmutableCityImproved.of(player, area, level);
  }

  /** Returns the player. */
  public abstract Player player();

  /** Returns the area. */
  public abstract Area area();

  /** Returns the new level, from 1 to 5. */
  public abstract int level();

  @Override
  public final Sentence sentence() {
    return WORDING.with(player(), level(), area());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
