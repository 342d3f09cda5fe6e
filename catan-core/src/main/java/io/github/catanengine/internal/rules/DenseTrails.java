package io.github.catanengine.internal.rules;

import io.github.catanengine.internal.ruleset.Topology;
import io.github.catanengine.internal.state.State;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The longest trail in a network with too many to try. It asks for ever shorter lengths until some
 * trail has one, and drops a trail as soon as the roads that it can still get to are too few.
 */
final class DenseTrails {
  /** What is left to a trail: the way that it came, and the sides that it can still get to. */
  private record Rest(int way, BitSet sides) {}

  private static final int MOST_REMEMBERED = 1 << 20;

  private final State s;
  private final Topology places;
  private final int seat;
  private final BitSet unused = new BitSet();
  private final List<Integer> starts = new ArrayList<>();

  /** For each rest that was searched in vain, the most sides that it may yet add. */
  private final Map<Rest, Integer> limits = new HashMap<>();

  DenseTrails(State s, int seat) {
    this.s = s;
    this.places = s.rules().places;
    this.seat = seat;
    for (int side = places.corners; side < places.firstHex(); side++) {
      unused.set(side, s.pieces().isRouteOf(seat, side));
    }
    for (int corner = 0; corner < places.corners; corner++) {
      for (int side : places.sidesAt(corner)) {
        if (unused.get(side) && Trails.mayBeginLongest(s, seat, corner)) {
          starts.add(places.wayFrom(corner, side));
        }
      }
    }
  }

  int longest() {
    int length = unused.cardinality();
    while (length > 0 && !hasTrail(length)) {
      length--;
    }
    return length;
  }

  private boolean hasTrail(int length) {
    return starts.stream().anyMatch(way -> goesOn(way, length - 1));
  }

  /** Returns whether a trail that takes a way can then add so many sides. */
  private boolean goesOn(int way, int needed) {
    if (needed == 0 || s.pieces().isBlocked(seat, places.head(way))) {
      return needed == 0;
    }
    unused.clear(Topology.sideOf(way));
    Rest rest = new Rest(way, new BitSet());
    int limit = survey(places.head(way), rest.sides());
    boolean found = false;
    if (limit >= needed && limits.getOrDefault(rest, limit) >= needed) {
      for (int which = 0; which < 2 && !found; which++) {
        int next = places.onward(way, which);
        found =
            unused.get(Topology.sideOf(next))
                && (Trails.exits(s, way) >> which & 1) != 0
                && goesOn(next, needed - 1);
      }
      if (!found && limits.size() < MOST_REMEMBERED) {
        limits.put(rest, needed - 1);
      }
    }
    unused.set(Topology.sideOf(way));
    return found;
  }

  /**
   * Collects the unused sides that can be reached from a corner, and returns a limit to how many of
   * them a trail can take. Corners alternate like the squares of a chessboard, so each side has one
   * end of either color. A trail takes two sides at a corner that it passes, and one more where it
   * starts or ends.
   */
  private int survey(int start, BitSet sides) {
    int[] ends = {1, 0};
    int[] queue = new int[places.corners];
    byte[] colors = new byte[places.corners];
    queue[0] = start;
    colors[start] = 1;
    for (int next = 0, size = 1; next < size; next++) {
      int corner = queue[next];
      int degree = corner == start ? -1 : 0;
      for (int side : places.sidesAt(corner)) {
        if (unused.get(side)) {
          sides.set(side);
          degree++;
          int other = places.otherEnd(side, corner);
          if (colors[other] == 0 && !s.pieces().isBlocked(seat, other)) {
            colors[other] = (byte) (3 - colors[corner]);
            queue[size++] = other;
          }
        }
      }
      ends[colors[corner] - 1] += degree >= 2 ? 2 : 0;
    }
    return Math.min(
        sides.cardinality(),
        Math.max(Math.min(ends[0] + 1, ends[1]), Math.min(ends[0], ends[1] + 1)));
  }
}
