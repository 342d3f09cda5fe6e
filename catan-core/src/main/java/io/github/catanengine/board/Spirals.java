package io.github.catanengine.board;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The ways in which number tokens are laid: from a corner hex, counter-clockwise and inward. */
final class Spirals {
  private Spirals() {}

  /** Returns, for each corner hex of the outline, the indexes of all hexes in laying order. */
  static int[][] of(Outline outline) {
    Set<Hex> all = ImmutableSet.copyOf(outline.hexes);
    // The corners of an island are the hexes with the fewest neighbours.
    int fewest = all.stream().mapToInt(hex -> neighbors(hex, all).size()).min().orElseThrow();
    return all.stream()
        .filter(hex -> neighbors(hex, all).size() == fewest)
        .map(corner -> from(corner, all).stream().mapToInt(outline::indexOf).toArray())
        .toArray(int[][]::new);
  }

  static List<Hex> neighbors(Hex hex, Set<Hex> among) {
    return Direction.OF_SIDES.stream()
        .flatMap(direction -> hex.neighbor(direction).stream())
        .filter(among::contains)
        .toList();
  }

  /** Walks with the sea, or the hexes already passed, on the right hand. */
  private static List<Hex> from(Hex corner, Set<Hex> all) {
    Set<Hex> ahead = new LinkedHashSet<>(all);
    List<Hex> way = new ArrayList<>();
    Hex hex = corner;
    int back = 0;
    while (back < 5 && step(hex, back, ahead).isPresent()) {
      back++;
    }
    while (ahead.remove(hex)) {
      way.add(hex);
      int heading = back;
      while (heading > back - 6 && step(hex, heading, ahead).isEmpty()) {
        heading--;
      }
      // An irregular island can lead into a dead end; the way then goes on at the first hex left.
      hex = step(hex, heading, ahead).orElse(Iterables.getFirst(ahead, hex));
      back = heading + 3;
    }
    return way;
  }

  private static Optional<Hex> step(Hex hex, int heading, Set<Hex> ahead) {
    return hex.neighbor(Direction.OF_SIDES.get(Math.floorMod(heading, 6))).filter(ahead::contains);
  }
}
