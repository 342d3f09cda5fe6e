package io.github.catanengine.internal.rules;

import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Topology;
import io.github.catanengine.internal.state.BoardChanges;
import io.github.catanengine.internal.state.Pieces;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.spi.Hook;

/**
 * A player's road length is their longest trail: no road twice, though corners may repeat. A trail
 * may start or end at an opposing building, but not pass through it.
 */
final class LongestRoad {
  /** More than any trail is long: what a search returns that has closed a ring. */
  private static final int RING = 1 << 20;

  private LongestRoad() {}

  static void afterPlacing(State s, int place) {
    Topology places = s.rules().places;
    int owner = s.pieces().owner(place);
    if (s.rules().hooks.routeJoins.length > 0) {
      recountAll(s);
    } else if (s.pieces().isRouteOf(owner, place)) {
      int length = through(s, owner, place);
      if (length > s.pieces().roadLength(owner)) {
        BoardChanges.setRoadLength(s, owner, length);
        award(s);
      }
    } else if (places.isCorner(place)) {
      recountCut(s, place);
    }
  }

  /** Only a trail that passed through the corner can have been cut. */
  private static void recountCut(State s, int corner) {
    for (int seat = 0; seat < s.rules().seats; seat++) {
      if (s.pieces().isBlocked(seat, corner) && s.pieces().routesMeet(s.rules(), seat, corner)) {
        update(s, seat, count(s, seat));
        award(s);
      }
    }
  }

  static void recountAll(State s) {
    for (int seat = 0; seat < s.rules().seats; seat++) {
      update(s, seat, count(s, seat));
    }
    award(s);
  }

  private static void update(State s, int seat, int length) {
    if (length != s.pieces().roadLength(seat)) {
      BoardChanges.setRoadLength(s, seat, length);
    }
  }

  private static void award(State s) {
    Awards.review(s, s.rules().longestRoad);
  }

  /** Returns a length that is the seat's longest if any longest trail uses a new side. */
  private static int through(State s, int seat, int side) {
    Topology places = s.rules().places;
    Pieces pieces = s.piecesToChange();
    int way = Topology.way(side);
    int ahead = walk(s, pieces, seat, way, places.head(Topology.back(way)));
    // Unless the side closes a ring, the trails from its two ends cannot meet.
    return ahead >= RING
        ? count(s, seat)
        : ahead + walk(s, pieces, seat, Topology.back(way), State.NONE) - 1;
  }

  private static int count(State s, int seat) {
    Pieces pieces = s.piecesToChange();
    Topology places = s.rules().places;
    int longest = 0;
    for (int corner = s.reach().nextRouteEnd(seat, 0);
        places.isCorner(corner);
        corner = s.reach().nextRouteEnd(seat, corner + 1)) {
      if (mayBeginLongest(s, seat, corner)) {
        for (int side : places.sidesAt(corner)) {
          if (pieces.isRouteOf(seat, side)) {
            longest =
                Math.max(longest, walk(s, pieces, seat, places.wayFrom(corner, side), State.NONE));
          }
        }
      }
    }
    return longest;
  }

  /**
   * A trail that begins where two roads simply meet can be extended backwards, unless it is a ring.
   * A ring is found from its lowest-numbered corner.
   */
  private static boolean mayBeginLongest(State s, int seat, int corner) {
    Topology places = s.rules().places;
    int routes = 0;
    boolean lowest = true;
    for (int side : places.sidesAt(corner)) {
      if (s.pieces().isRouteOf(seat, side)) {
        routes++;
        lowest &= places.otherEnd(side, corner) > corner;
      }
    }
    return routes != 2
        || lowest
        || s.pieces().isBlocked(seat, corner)
        || s.rules().hooks.routeJoins.length > 0;
  }

  /** Returns the longest trail that begins with a way, or RING and more if one gets to a corner. */
  private static int walk(State s, Pieces pieces, int seat, int way, int ringCorner) {
    Topology places = s.rules().places;
    int corner = places.head(way);
    if (corner == ringCorner) {
      return RING;
    }
    int left = places.onward(way, 0);
    int right = places.onward(way, 1);
    boolean goesLeft = continues(s, pieces, seat, way, left);
    boolean goesRight = right != left && continues(s, pieces, seat, way, right);
    if (!(goesLeft || goesRight) || pieces.isBlocked(seat, corner)) {
      return 1;
    }
    pieces.toggleWalked(Topology.sideOf(way));
    int onward = walk(s, pieces, seat, goesLeft ? left : right, ringCorner);
    if (goesLeft && goesRight) {
      onward = Math.max(onward, walk(s, pieces, seat, right, ringCorner));
    }
    pieces.toggleWalked(Topology.sideOf(way));
    return 1 + onward;
  }

  private static boolean continues(State s, Pieces pieces, int seat, int way, int next) {
    return pieces.isRouteOf(seat, Topology.sideOf(next))
        && (s.rules().hooks.routeJoins.length == 0
            || joins(s, s.rules().places.head(way), Topology.sideOf(way), Topology.sideOf(next)));
  }

  private static boolean joins(State s, int corner, int side, int next) {
    Ruleset rules = s.rules();
    for (Hook.RouteJoin join : rules.hooks.routeJoins) {
      if (!join.test(
          GameReader.of(s),
          rules.places.corner(corner),
          s.pieces().describe(rules, side),
          s.pieces().describe(rules, next))) {
        return false;
      }
    }
    return true;
  }
}
