package io.github.catanengine.internal.rules;

import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Topology;
import io.github.catanengine.internal.state.Branches;
import io.github.catanengine.internal.state.Pieces;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.spi.Hook;

/**
 * A player's road length is their longest trail: no road twice, though corners may repeat. A trail
 * may start or end at an opposing building, but not pass through it.
 *
 * <p>Branches are measured as they are cut off, and every trail is tried in the rings that remain.
 * The search flags the roads that it has cut or stands on in the state's own pieces, and leaves
 * them as it found them.
 */
final class Trails {
  /** More than any trail is long: what a search returns that has closed a ring. */
  private static final int RING = 1 << 20;

  /** With more route pieces than this, a player may have too many trails to try. */
  private static final int MANY_PIECES = 40;

  private static final int BOTH_EXITS = 0b11;

  private Trails() {}

  /** Returns a length that is the seat's longest if any longest trail uses a new side. */
  static int through(State s, int seat, int side) {
    if (s.rules().hasVariants && countSides(s, seat) > MANY_PIECES) {
      return longest(s, seat);
    }
    Pieces pieces = s.piecesToChange();
    int way = Topology.way(side);
    int ahead = walk(s, pieces, seat, way, s.rules().places.head(Topology.back(way)));
    // Unless the side closes a ring, the trails from its two ends cannot meet.
    return ahead >= RING
        ? longest(s, seat)
        : ahead + walk(s, pieces, seat, Topology.back(way), State.NONE) - 1;
  }

  static int longest(State s, int seat) {
    Pieces pieces = s.piecesToChange();
    int count = countSides(s, seat);
    if (count > MANY_PIECES) {
      return new DenseTrails(s, seat).longest();
    }
    Branches branches = s.scratch().branches(s.rules().places);
    // Under a variant's rule, two pieces that join a third may not join each other.
    int longest = s.rules().hooksRouteJoins ? 0 : cutBranches(s, pieces, seat, branches);
    if (branches.sidesCut() < count) {
      longest = Math.max(longest, searchRings(s, pieces, seat, branches));
    }
    branches.restore(s.rules().places, pieces);
    return longest;
  }

  /** Cuts off all that leads to no ring, and returns the longest trail in that. */
  private static int cutBranches(State s, Pieces pieces, int seat, Branches branches) {
    int longest = 0;
    for (int word = 0; word < s.reach().setLength(); word++) {
      for (long sides = sidesOf(s, seat, word); sides != 0; sides &= sides - 1) {
        int side = word * Long.SIZE + Long.numberOfTrailingZeros(sides);
        if (pieces.isRouteOf(seat, side)) {
          int way = Topology.way(side);
          boolean endsAhead = openExits(s, pieces, seat, way) == 0;
          if (endsAhead || openExits(s, pieces, seat, Topology.back(way)) == 0) {
            int inward = endsAhead ? Topology.back(way) : way;
            longest = Math.max(longest, cut(s, pieces, seat, inward, branches));
          }
        }
      }
    }
    return longest;
  }

  /** Cuts from a loose end up to a fork, and returns the longest trail that this has measured. */
  private static int cut(State s, Pieces pieces, int seat, int first, Branches branches) {
    Topology places = s.rules().places;
    int longest = 0;
    for (int way = first, length = 1; ; length++) {
      int corner = places.head(way);
      int exits = openExits(s, pieces, seat, way);
      branches.cut(pieces, Topology.sideOf(way));
      longest = Math.max(longest, length + branches.at(corner));
      length = Math.max(length, branches.at(corner));
      if (exits == 0 || exits == BOTH_EXITS) {
        branches.leave(corner, exits == 0 ? 0 : length);
        return longest;
      }
      way = places.onward(way, exits >>> 1);
    }
  }

  private static int searchRings(State s, Pieces pieces, int seat, Branches branches) {
    Topology places = s.rules().places;
    int longest = 0;
    for (int corner = s.reach().nextRouteEnd(seat, 0);
        places.isCorner(corner);
        corner = s.reach().nextRouteEnd(seat, corner + 1)) {
      if (branches.at(corner) > 0 || mayBeginLongest(s, seat, corner)) {
        for (int side : places.sidesAt(corner)) {
          if (pieces.isRouteOf(seat, side)) {
            int onward = walkRings(s, seat, places.wayFrom(corner, side), corner, branches);
            longest = Math.max(longest, branches.at(corner) + onward);
          }
        }
      }
    }
    return longest;
  }

  private static int countSides(State s, int seat) {
    int count = 0;
    for (int word = 0; word < s.reach().setLength(); word++) {
      count += Long.bitCount(sidesOf(s, seat, word));
    }
    return count;
  }

  private static long sidesOf(State s, int seat, int word) {
    return s.reach().owned(seat, word) & s.rules().places.allSides[word];
  }

  /**
   * A trail that begins where roads simply meet can be extended backwards, unless it comes back
   * there by a ring. A ring without a fork is found from its lowest-numbered corner.
   */
  static boolean mayBeginLongest(State s, int seat, int corner) {
    Topology places = s.rules().places;
    int routes = 0;
    int first = State.NONE;
    int last = State.NONE;
    boolean lowest = true;
    boolean parts = s.pieces().isBlocked(seat, corner);
    for (int side : places.sidesAt(corner)) {
      if (s.pieces().isRouteOf(seat, side)) {
        parts |= routes > 0 && (links(s, last, corner, side) & links(s, first, corner, side)) == 0;
        first = routes++ == 0 ? side : first;
        last = side;
        lowest &= places.otherEnd(side, corner) > corner;
      }
    }
    return routes == 1 || parts || routes == 3 || lowest;
  }

  /** Returns the longest trail that begins with a way, or RING and more if one gets to a corner. */
  private static int walk(State s, Pieces pieces, int seat, int way, int ringCorner) {
    Topology places = s.rules().places;
    if (places.head(way) == ringCorner) {
      return RING;
    }
    int exits = openExits(s, pieces, seat, way);
    if (exits == 0) {
      return 1;
    }
    pieces.toggleWalked(Topology.sideOf(way));
    int onward = walk(s, pieces, seat, places.onward(way, ~exits & 1), ringCorner);
    if (exits == BOTH_EXITS) {
      onward = Math.max(onward, walk(s, pieces, seat, places.onward(way, 1), ringCorner));
    }
    pieces.toggleWalked(Topology.sideOf(way));
    return 1 + onward;
  }

  /** Returns the longest trail that goes on with a way. It may end in any branch but its first. */
  private static int walkRings(State s, int seat, int way, int start, Branches branches) {
    Topology places = s.rules().places;
    Pieces pieces = s.pieces();
    int onward = places.head(way) == start ? 0 : branches.at(places.head(way));
    int exits = openExits(s, pieces, seat, way);
    if (exits == 0) {
      return 1 + onward;
    }
    pieces.toggleWalked(Topology.sideOf(way));
    onward = Math.max(onward, walkRings(s, seat, places.onward(way, ~exits & 1), start, branches));
    if (exits == BOTH_EXITS) {
      onward = Math.max(onward, walkRings(s, seat, places.onward(way, 1), start, branches));
    }
    pieces.toggleWalked(Topology.sideOf(way));
    return 1 + onward;
  }

  private static int openExits(State s, Pieces pieces, int seat, int way) {
    return pieces.isBlocked(seat, s.rules().places.head(way)) ? 0 : exits(s, way);
  }

  /** Returns a bit for each way by which a trail may go on, if the corner is not blocked. */
  static int exits(State s, int way) {
    Topology places = s.rules().places;
    int side = Topology.sideOf(way);
    int corner = places.head(way);
    return links(s, side, corner, Topology.sideOf(places.onward(way, 0)))
        | links(s, side, corner, Topology.sideOf(places.onward(way, 1))) << 1;
  }

  private static int links(State s, int side, int corner, int next) {
    int links = s.pieces().links(side, corner, next);
    return s.rules().hooksRouteJoins && links != 0 && !variantsJoin(s, corner, side, next)
        ? 0
        : links;
  }

  private static boolean variantsJoin(State s, int corner, int side, int next) {
    Ruleset rules = s.rules();
    Pieces pieces = s.pieces();
    for (Authored<Hook.RouteJoin> join : rules.hooks.routeJoins) {
      PlacedPiece one = pieces.describe(rules, side);
      PlacedPiece other = pieces.describe(rules, next);
      if (!join.test(
          code -> code.test(GameReader.of(s), rules.places.corner(corner), one, other))) {
        return false;
      }
    }
    return true;
  }
}
