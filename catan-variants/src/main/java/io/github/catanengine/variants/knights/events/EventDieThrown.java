package io.github.catanengine.variants.knights.events;

import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.variants.internal.ValueStyle;
import io.github.catanengine.variants.knights.model.Area;
import java.util.Optional;
import org.immutables.value.Value;

/** The event die was thrown. */
@Value.Immutable
@ValueStyle
public abstract class EventDieThrown implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("cities-and-knights/event-die-thrown", "{player} throws {area:word}");
  private static final Wording SHIP =
      Wording.of("cities-and-knights/event-die-thrown.ship", "{player} throws the ship");

  EventDieThrown() {}

  /** Returns the event. */
  public static EventDieThrown of(Player player, Optional<? extends Area> area) {
    return ImmutableEventDieThrown.of(player, area);
  }

  /** Returns who threw it. */
  public abstract Player player();

  /** Returns the area that it shows, or nothing for the ship. */
  public abstract Optional<Area> area();

  @Override
  public final Sentence sentence() {
    return area().map(gate -> WORDING.with(player(), gate)).orElseGet(() -> SHIP.with(player()));
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
