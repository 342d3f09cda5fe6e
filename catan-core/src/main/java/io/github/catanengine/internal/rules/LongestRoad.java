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
  private LongestRoad() {}

  static void afterPlacing(State s, int place) {
    Topology places = s.rules().places;
    int owner = s.pieces().owner(place);
    if (s.rules().hooks.routeJoins.length > 0) {
      recountAll(s);
    } else if (s.pieces().isRouteOf(owner, place)) {
      update(s, owner, withNewSide(s, owner, place));
      award(s);
    } else if (places.isCorner(place)) {
      recountCut(s, place);
    }
  }

  /** Only a trail that passed through the corner can have been cut. */
  private static void recountCut(State s, int corner) {
    for (int seat = 0; seat < s.rules().seats; seat++) {
      if (s.pieces().isBlocked(seat, corner) && routesAt(s, seat, corner) > 1) {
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

  /** A new side with a loose end can only begin a trail, so only those trails need a search. */
  private static int withNewSide(State s, int seat, int side) {
    for (int which = 0; which < 2; which++) {
      int end = s.rules().places.end(side, which);
      if (routesAt(s, seat, end) == 1 || s.pieces().isBlocked(seat, end)) {
        return Math.max(s.pieces().roadLength(seat), walk(s, s.piecesToChange(), seat, end, side));
      }
    }
    return count(s, seat);
  }

  private static int count(State s, int seat) {
    Topology places = s.rules().places;
    Pieces pieces = s.piecesToChange();
    int longest = 0;
    for (int side = places.corners; side < places.firstHex(); side++) {
      if (pieces.isRouteOf(seat, side)) {
        longest = Math.max(longest, walk(s, pieces, seat, places.end(side, 0), side));
        longest = Math.max(longest, walk(s, pieces, seat, places.end(side, 1), side));
      }
    }
    return longest;
  }

  /** Returns the longest trail that leaves a corner along a side. */
  private static int walk(State s, Pieces pieces, int seat, int from, int side) {
    Topology places = s.rules().places;
    int corner = places.otherEnd(side, from);
    int onward = 0;
    if (!pieces.isBlocked(seat, corner)) {
      pieces.toggleWalked(side);
      for (int next : places.sidesAt(corner)) {
        if (pieces.isRouteOf(seat, next) && joins(s, corner, side, next)) {
          onward = Math.max(onward, walk(s, pieces, seat, corner, next));
        }
      }
      pieces.toggleWalked(side);
    }
    return 1 + onward;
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

  private static int routesAt(State s, int seat, int corner) {
    int routes = 0;
    for (int side : s.rules().places.sidesAt(corner)) {
      routes += s.pieces().isRouteOf(seat, side) ? 1 : 0;
    }
    return routes;
  }
}
