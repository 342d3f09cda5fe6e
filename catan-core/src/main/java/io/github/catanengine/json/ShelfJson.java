package io.github.catanengine.json;

import com.google.common.collect.Maps;
import io.github.catanengine.board.Layer;
import io.github.catanengine.board.Place;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Shelf;
import io.github.catanengine.internal.state.BoardChanges;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.VariantChanges;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Marker;
import io.github.catanengine.spi.PublicGame;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Counters, markers and face-down layers. A key is left out in a game that has none of its kind.
 */
final class ShelfJson {
  private static final Spelling<List<Place>> PLACES = Spellings.PLACE.list();
  private static final List<Layer> LAYERS = List.of(Layer.values());

  private ShelfJson() {}

  static void write(PublicGame game, State s, Map<String, Object> out) {
    Ruleset rules = s.rules();
    writeCounters(s, /* shared= */ true, Shelf.TABLE, out);
    TableWriter.putIfAny(
        out, "markers", Maps.toMap(game.markers(), kind -> PLACES.write(rules, game.marked(kind))));
    Map<String, Object> layers = new LinkedHashMap<>();
    for (Layer layer : LAYERS) {
      List<Place> places = List.copyOf(game.survey().faceDown(layer));
      if (!places.isEmpty()) {
        layers.put(Words.of(layer), PLACES.write(rules, places));
      }
    }
    TableWriter.putIfAny(out, "faceDown", layers);
  }

  static void writeCounters(State s, boolean shared, int seat, Map<String, Object> out) {
    Shelf shelf = s.rules().hooks.shelf;
    TableWriter.putIfAny(
        out,
        "counters",
        Maps.toMap(counters(shelf, shared), kind -> s.counter(shelf.counters.indexOf(kind), seat)));
  }

  private static List<Counter> counters(Shelf shelf, boolean shared) {
    return shelf.counters.all().stream().filter(kind -> kind.isShared() == shared).toList();
  }

  /** Reads them once the pieces stand and the turn has begun. */
  static void read(Node root, State s) {
    readCounters(root, /* shared= */ true, Shelf.TABLE, s);
    root.forEachIn(
        "markers",
        all -> {
          Marker marker = all.keyOf("marker", s.rules().hooks.shelf.markers.all());
          List<Place> places = PLACES.read(s.rules(), all);
          all.attempt(() -> places.forEach(place -> VariantChanges.mark(s, marker, place, true)));
        });
    root.forEachIn(
        "faceDown",
        all -> {
          Layer layer = all.keyOf("layer", LAYERS, Words::of);
          List<Place> places = PLACES.read(s.rules(), all);
          all.attempt(() -> BoardChanges.turn(s, layer, places, /* down= */ true));
        });
  }

  /** A counter that is left out, as from before it existed, has its first value. */
  static void readCounters(Node owner, boolean shared, int seat, State s) {
    Shelf shelf = s.rules().hooks.shelf;
    owner.forEachIn(
        "counters",
        count -> {
          int counter = shelf.counters.indexOf(count.keyOf("counter", counters(shelf, shared)));
          count.attempt(() -> VariantChanges.setCounter(s, counter, seat, count.count()));
        });
  }
}
