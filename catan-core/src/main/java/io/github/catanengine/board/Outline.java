package io.github.catanengine.board;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.ImmutableList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** The places of a set of hexes. Boards of one shape share one outline, so dealing one is cheap. */
final class Outline {
  private static final LoadingCache<ImmutableList<Hex>, Outline> KNOWN =
      CacheBuilder.newBuilder().maximumSize(32).build(CacheLoader.from(Outline::new));

  final ImmutableList<Hex> hexes;
  final ImmutableList<Corner> corners;
  final ImmutableList<Side> sides;
  private final Map<Place, Integer> indexes = new HashMap<>();

  private final int[][] hexIndexes = new int[Grid.ROWS][];

  private Outline(ImmutableList<Hex> hexes) {
    this.hexes = hexes;
    this.corners = distinct(Hex::corner, Direction.N, Direction.S, Direction.OF_CORNERS);
    this.sides = distinct(Hex::side, Direction.NE, Direction.NW, Direction.OF_SIDES);
    for (List<? extends Place> places : List.of(hexes, corners, sides)) {
      for (int i = 0; i < places.size(); i++) {
        indexes.put(places.get(i), i);
      }
    }
    Arrays.setAll(
        hexIndexes,
        row ->
            IntStream.rangeClosed(0, Grid.COLUMNS)
                .map(column -> column == 0 ? -1 : indexes.getOrDefault(Hex.of(row, column), -1))
                .toArray());
  }

  static Outline of(Collection<Hex> hexes) {
    return KNOWN.getUnchecked(ImmutableList.sortedCopyOf(hexes));
  }

  /** Lists places hex by hex, spelled with one of two directions wherever a hex allows it. */
  private <P> ImmutableList<P> distinct(
      BiFunction<Hex, Direction, P> place, Direction one, Direction other, List<Direction> all) {
    Map<P, P> spellings = new LinkedHashMap<>();
    for (Hex hex : hexes) {
      for (Direction direction : all) {
        P spelled = place.apply(hex, direction);
        boolean preferred = direction == one || direction == other;
        spellings.merge(spelled, spelled, (first, later) -> preferred ? later : first);
      }
    }
    return ImmutableList.copyOf(spellings.values());
  }

  /** Returns the place's index among those of its kind, or -1. */
  int indexOf(Place place) {
    return place instanceof Hex hex
        ? hexIndexes[hex.row()][hex.column()]
        : indexes.getOrDefault(place, -1);
  }
}
