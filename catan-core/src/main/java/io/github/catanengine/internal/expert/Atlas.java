package io.github.catanengine.internal.expert;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The shape of a board, with corners, sides and hexes as numbers in the board's order. */
final class Atlas {
  final List<Corner> corners;
  final List<Side> sides;
  final List<Hex> hexes;

  /** The two corners of each side. */
  final int[][] ends;

  /** The sides at each corner. */
  final int[][] sidesAt;

  /** The other ends of those sides. */
  final int[][] neighbors;

  /** The hexes at each corner. */
  final int[][] hexesAt;

  private final Map<Place, Integer> numbers = new HashMap<>();

  Atlas(Board board) {
    corners = board.corners();
    sides = board.sides();
    hexes = board.hexes();
    number(corners);
    number(sides);
    number(hexes);
    ends = sides.stream().map(side -> numbersOf(side.corners())).toArray(int[][]::new);
    sidesAt = new int[corners.size()][0];
    neighbors = new int[corners.size()][0];
    hexesAt = new int[corners.size()][0];
    for (int side = 0; side < ends.length; side++) {
      for (int end : ends[side]) {
        append(sidesAt, end, side);
        append(neighbors, end, otherEnd(side, end));
      }
    }
    for (Hex hex : hexes) {
      hex.corners().forEach(corner -> append(hexesAt, numberOf(corner), numberOf(hex)));
    }
  }

  private static void append(int[][] lists, int list, int number) {
    lists[list] = Ints.concat(lists[list], new int[] {number});
  }

  private void number(List<? extends Place> places) {
    for (int i = 0; i < places.size(); i++) {
      numbers.put(places.get(i), i);
    }
  }

  private int[] numbersOf(List<? extends Place> places) {
    return places.stream().mapToInt(this::numberOf).toArray();
  }

  int numberOf(Place place) {
    return requireNonNull(numbers.get(place));
  }

  int otherEnd(int side, int corner) {
    return ends[side][0] + ends[side][1] - corner;
  }

  boolean areNeighbors(int corner, int other) {
    return Ints.contains(neighbors[corner], other);
  }
}
