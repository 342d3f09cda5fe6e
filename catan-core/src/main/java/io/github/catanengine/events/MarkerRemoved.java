package io.github.catanengine.events;

import io.github.catanengine.board.Place;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Marker;
import org.immutables.value.Value;

/** A marker was taken off a place. */
@Value.Immutable
@ValueStyle
public abstract class MarkerRemoved implements Event {
  MarkerRemoved() {}

  /** Returns the event. */
  public static MarkerRemoved of(Marker marker, Place place) {
    return ImmutableMarkerRemoved.of(marker, place);
  }

  /** Returns its kind. */
  public abstract Marker marker();

  /** Returns where it stood. */
  public abstract Place place();

  @Override
  public final String toString() {
    return "no more " + marker() + " on " + place();
  }
}
