package io.github.catanengine.events;

import io.github.catanengine.board.Place;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import org.immutables.value.Value;

/** A marker was put on a place. */
@Value.Immutable
@ValueStyle
public abstract class MarkerPlaced implements Event, Worded {
  private static final Wording WORDING = Wording.of("marker-placed", "{marker} on {place}");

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
  public final Sentence sentence() {
    return WORDING.with(marker(), place());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
