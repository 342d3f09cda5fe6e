package io.github.catanengine.internal.rules;

import com.google.common.primitives.Ints;
import io.github.catanengine.internal.ruleset.Topology;
import io.github.catanengine.internal.state.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The longest trail in a network with too many to try. It sweeps over the corners, and builds all
 * trails at once as loose stretches. Of the part-built trails that cross the front of the sweep in
 * the same way, only the longest can be the best, so the others are dropped.
 */
final class DenseTrails {
  // The mate of a side on the front is the side at the other end of its stretch, or one of these.
  private static final char UNUSED = 0;
  private static final char TRAIL_END = 1;

  private final State s;
  private final Topology places;
  private final int seat;
  private final BitSet swept = new BitSet();
  private final char[] mates;
  private int longest;

  /** The seat's sides with one end swept. */
  private int[] front = {};

  /** The greatest length so far for each way of crossing the front, spelled as the sides' mates. */
  private Map<String, Integer> lengths = Map.of("", 0);

  private DenseTrails(State s, int seat) {
    this.s = s;
    this.places = s.rules().places;
    this.seat = seat;
    this.mates = new char[places.firstHex()];
  }

  static int longest(State s, int seat) {
    DenseTrails search = new DenseTrails(s, seat);
    int[] byRows =
        IntStream.range(0, search.places.corners)
            .filter(corner -> s.reach().reaches(seat, corner))
            .toArray();
    int[] byNeighbors = search.byNeighbors(byRows);
    for (int corner : search.widest(byRows) <= search.widest(byNeighbors) ? byRows : byNeighbors) {
      search.sweep(corner);
    }
    return search.longest;
  }

  private int[] routesAt(int corner) {
    return Arrays.stream(places.sidesAt(corner))
        .filter(side -> s.pieces().isRouteOf(seat, side))
        .toArray();
  }

  private boolean isBehind(int corner, int side) {
    return swept.get(places.otherEnd(side, corner));
  }

  /** Returns by how many sides the front grows if a corner is swept next. */
  private int growth(int corner) {
    return Arrays.stream(routesAt(corner)).map(side -> isBehind(corner, side) ? -1 : 1).sum();
  }

  /** Orders corners by what widens the front least at each step, which suits a wide board. */
  private int[] byNeighbors(int[] corners) {
    List<Integer> left = new ArrayList<>(Ints.asList(corners));
    int[] order = new int[corners.length];
    for (int i = 0; i < order.length; i++) {
      Integer next = Collections.min(left, Comparator.comparingInt(this::growth));
      left.remove(next);
      swept.set(next);
      order[i] = next;
    }
    swept.clear();
    return order;
  }

  /** Returns the most sides that the front has in a sweep. The work grows steeply with it. */
  private int widest(int[] order) {
    int width = 0;
    int widest = 0;
    for (int corner : order) {
      width += growth(corner);
      widest = Math.max(widest, width);
      swept.set(corner);
    }
    swept.clear();
    return widest;
  }

  private void sweep(int corner) {
    int[] sides = routesAt(corner);
    int[] ahead = Arrays.stream(sides).filter(side -> !isBehind(corner, side)).toArray();
    int[] before = front;
    front =
        Ints.concat(
            Arrays.stream(before).filter(side -> !Ints.contains(sides, side)).toArray(), ahead);
    Map<String, Integer> known = lengths;
    lengths = new HashMap<>();
    int[] used = new int[sides.length];
    known.forEach(
        (crossing, length) -> {
          for (int taken = 0; taken < 1 << ahead.length; taken++) {
            // The first choice joins no two sides, and each other one side and the next.
            for (int joint = -1, joints = 0; joint < joints; joint++) {
              int count = restore(before, crossing, ahead, taken, sides, used);
              joints = count == 3 ? 3 : count / 2;
              connect(corner, used, count, joint, length + Integer.bitCount(taken));
            }
          }
        });
    swept.set(corner);
  }

  /** Sets the mates as they were, takes some sides ahead, and lists the used ones at the corner. */
  private int restore(int[] before, String crossing, int[] ahead, int taken, int[] at, int[] used) {
    for (int i = 0; i < before.length; i++) {
      mates[before[i]] = crossing.charAt(i);
    }
    for (int i = 0; i < ahead.length; i++) {
      mates[ahead[i]] = (taken >>> i & 1) == 0 ? UNUSED : (char) ahead[i];
    }
    int count = 0;
    for (int side : at) {
      used[count] = side;
      count += mates[side] == UNUSED ? 0 : 1;
    }
    return count;
  }

  /** Has the trail pass the corner by two of the used sides, and end there on any other. */
  private void connect(int corner, int[] used, int count, int joint, int length) {
    int one = joint < 0 ? State.NONE : used[joint];
    int other = joint < 0 ? State.NONE : used[(joint + 1) % count];
    int finished = 0;
    if (joint >= 0) {
      boolean closesRing = mates[one] == other;
      if (closesRing
          || s.pieces().isBlocked(seat, corner)
          || !Trails.joins(s, corner, one, other)) {
        return;
      }
      finished += link(mates[one], mates[other]);
    }
    for (int i = 0; i < count; i++) {
      finished += used[i] == one || used[i] == other ? 0 : link(mates[used[i]], TRAIL_END);
    }
    keep(finished, length);
  }

  /** Makes two far ends those of one stretch, and returns 1 if that is a whole trail. */
  private int link(char one, char other) {
    mates[one] = other;
    mates[other] = one;
    return one == TRAIL_END && other == TRAIL_END ? 1 : 0;
  }

  private void keep(int finished, int length) {
    char[] crossing = new char[front.length];
    int loose = 0;
    int ends = 0;
    for (int i = 0; i < crossing.length; i++) {
      crossing[i] = mates[front[i]];
      loose += crossing[i] == UNUSED ? 0 : 1;
      ends += crossing[i] == TRAIL_END ? 1 : 0;
    }
    if (finished == 0 && ends <= 2) {
      lengths.merge(new String(crossing), length, Math::max);
    } else if (finished == 1 && loose == 0) {
      longest = Math.max(longest, length);
    }
  }
}
