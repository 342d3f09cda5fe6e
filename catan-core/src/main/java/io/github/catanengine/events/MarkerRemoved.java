package io.github.catanengine.events;

import io.github.catanengine.board.Place;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import org.immutables.value.Value;

/** A marker was taken off a place. */
@Value.Immutable
@ValueStyle
public abstract class MarkerRemoved implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("marker-removed", "no more {marker} on {place}");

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
  public final Sentence sentence() {
    return WORDING.with(marker(), place());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
