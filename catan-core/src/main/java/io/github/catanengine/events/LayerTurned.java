package io.github.catanengine.events;

import io.github.catanengine.board.Layer;
import io.github.catanengine.board.Place;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.List;
import org.immutables.value.Value;

/** Things on the board were turned face down or face up. A view shows what is face up. */
@Value.Immutable
@ValueStyle
public abstract class LayerTurned implements Event, Worded {
  private static final Wording DOWN =
      Wording.of("layer-turned.down", "{layer:word} face down on {places}");
  private static final Wording UP =
      Wording.of("layer-turned.up", "{layer:word} face up on {places}");

  LayerTurned() {}

  /** Returns the event. */
  public static LayerTurned of(Layer layer, List<Place> places, boolean faceDown) {
    return ImmutableLayerTurned.of(layer, places, faceDown);
  }

  /** Returns what was turned. */
  public abstract Layer layer();

  /** Returns where. */
  public abstract List<Place> places();

  /** Returns whether they now lie face down. */
  public abstract boolean faceDown();

  @Override
  public final Sentence sentence() {
    return (faceDown() ? DOWN : UP).with(layer(), places());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
