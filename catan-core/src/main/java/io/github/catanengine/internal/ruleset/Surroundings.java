package io.github.catanengine.internal.ruleset;

import io.github.catanengine.board.Hex;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** For every place of a board, the corners, sides and hexes around it, all as place numbers. */
final class Surroundings {
  final int[][] corners;
  final int[][] sides;
  final int[][] hexes;

  Surroundings(Topology places) {
    corners = table(places, place -> cornersAround(places, place));
    sides = table(places, place -> sidesAround(places, place));
    hexes = table(places, place -> hexesAround(places, place));
  }

  private static int[][] table(Topology places, IntFunction<IntStream> around) {
    return IntStream.range(0, places.size())
        .mapToObj(
            place -> around.apply(place).filter(other -> other >= 0 && other != place).toArray())
        .toArray(int[][]::new);
  }

  private static IntStream cornersAround(Topology places, int place) {
    if (place >= places.firstHex()) {
      return Arrays.stream(places.cornersOf(place - places.firstHex()));
    }
    return places.isCorner(place)
        ? Arrays.stream(places.neighbors(place))
        : IntStream.of(places.end(place, 0), places.end(place, 1));
  }

  private static IntStream sidesAround(Topology places, int place) {
    if (places.place(place) instanceof Hex hex) {
      return hex.sides().stream().mapToInt(places::find);
    }
    return (places.isCorner(place) ? IntStream.of(place) : cornersAround(places, place))
        .flatMap(corner -> Arrays.stream(places.sidesAt(corner)));
  }

  private static IntStream hexesAround(Topology places, int place) {
    return (place < places.firstHex() ? IntStream.of(place) : sidesAround(places, place))
        .flatMap(border -> Arrays.stream(places.hexesAt(border)))
        .map(hex -> places.firstHex() + hex);
  }
}
