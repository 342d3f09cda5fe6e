package io.github.catanengine.events;

import io.github.catanengine.board.Place;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Marker;
import org.immutables.value.Value;

/** A marker was put on a place. */
@Value.Immutable
@ValueStyle
public abstract class MarkerPlaced implements Event {
  MarkerPlaced() {}

  /** Returns the event. */
  public static MarkerPlaced of(Marker marker, Place place) {
    return ImmutableMarkerPlaced.of(marker, place);
  }

  /** Returns its kind. */
  public abstract Marker marker();

  /** Returns where it stands. */
  public abstract Place place();

  @Override
  public final String toString() {
    return marker() + " on " + place();
  }
}
