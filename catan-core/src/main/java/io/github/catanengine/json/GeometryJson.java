package io.github.catanengine.json;

import static io.github.catanengine.json.Shape.REAL;
import static io.github.catanengine.json.Shape.object;
import static io.github.catanengine.json.ValueSchema.CORNER;
import static io.github.catanengine.json.ValueSchema.HEX;
import static io.github.catanengine.json.ValueSchema.SIDE;

import io.github.catanengine.PlaceIndex;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.svg.BoardGeometry;
import io.github.catanengine.svg.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Where a board's places lie, in lengths of a side, and which of them touch. */
final class GeometryJson {
  private record Sort(Class<? extends Place> type, String plural, Shape name) {}

  private static final List<Sort> SORTS =
      List.of(
          new Sort(Hex.class, "hexes", HEX),
          new Sort(Corner.class, "corners", CORNER),
          new Sort(Side.class, "sides", SIDE));

  private static final double PRECISION = 1e6;

  private GeometryJson() {}

  static Map<String, Object> write(Board board) {
    BoardGeometry geometry = BoardGeometry.of(board, 1);
    PlaceIndex index = PlaceIndex.of(board);
    Map<String, Object> out = new LinkedHashMap<>();
    out.put("width", round(geometry.width()));
    out.put("height", round(geometry.height()));
    SORTS.forEach(sort -> out.put(sort.plural(), places(geometry, index, sort.type())));
    return out;
  }

  private static Object places(
      BoardGeometry geometry, PlaceIndex index, Class<? extends Place> sort) {
    List<Map<String, Object>> entries = new ArrayList<>();
    for (Place place : index.places(sort)) {
      Point center = geometry.center(place);
      Map<String, Object> entry = new LinkedHashMap<>();
      entry.put(Spellings.site(sort), place.toString());
      entry.put("x", round(center.x()));
      entry.put("y", round(center.y()));
      entries.add(entry);
    }
    for (Sort other : SORTS) {
      List<? extends Place> places = index.places(other.type());
      int[][] touching = index.adjacency(sort, other.type());
      for (int i = 0; i < touching.length; i++) {
        List<String> names =
            Arrays.stream(touching[i]).mapToObj(at -> places.get(at).toString()).toList();
        entries.get(i).put(other.plural(), names);
      }
    }
    return entries;
  }

  private static double round(double length) {
    return Math.rint(length * PRECISION) / PRECISION;
  }

  static Shape.Members schema() {
    Shape.Members geometry = object().has("width", REAL).has("height", REAL);
    for (Sort sort : SORTS) {
      Shape.Members entry =
          object().has(Spellings.site(sort.type()), sort.name()).has("x", REAL).has("y", REAL);
      SORTS.forEach(other -> entry.has(other.plural(), other.name().list()));
      geometry.has(sort.plural(), entry.only().list());
    }
    return geometry;
  }
}
