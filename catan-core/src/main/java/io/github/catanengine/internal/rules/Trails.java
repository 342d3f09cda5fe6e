package io.github.catanengine.internal.rules;

import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.Bits;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Topology;
import io.github.catanengine.internal.state.Pieces;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.spi.Hook;
import java.util.BitSet;

/**
 * A player's road length is their longest trail: no road twice, though corners may repeat. A trail
 * may start or end at an opposing building, but not pass through it.
 *
 * <p>The search tries every trail. It flags the roads that it is standing on in the state's own
 * pieces, and leaves them as it found them.
 */
final class Trails {
  /** More than any trail is long: what a search returns that has closed a ring. */
  private static final int RING = 1 << 20;

  /** With more pieces on the board than this, a player may have too many trails to try. */
  private static final int FEW_PIECES = 40;

  private Trails() {}

  /** Returns a length that is the seat's longest if any longest trail uses a new side. */
  static int through(State s, int seat, int side) {
    int length = throughBridge(s, seat, side);
    return length >= RING ? longest(s, seat) : length;
  }

  /** Returns whether a trail of some length may use a side. It errs only toward yes. */
  static boolean mayPass(State s, int seat, int side, int length) {
    return throughBridge(s, seat, side) >= length;
  }

  /** Returns the longest trail through a side, or RING and more unless that is quick to find. */
  private static int throughBridge(State s, int seat, int side) {
    if (hasMany(s, seat)) {
      return RING;
    }
    Topology places = s.rules().places;
    Pieces pieces = s.piecesToChange();
    int way = Topology.way(side);
    int ahead = walk(s, pieces, seat, way, places.head(Topology.back(way)));
    // Unless the side closes a ring, the trails from its two ends cannot meet.
    return ahead >= RING
        ? ahead
        : ahead + walk(s, pieces, seat, Topology.back(way), State.NONE) - 1;
  }

  static int longest(State s, int seat) {
    Pieces pieces = s.piecesToChange();
    Topology places = s.rules().places;
    DenseTrails dense = hasMany(s, seat) ? new DenseTrails(s, seat) : null;
    long[] rings = Networks.rings(places, sidesOf(s, seat));
    int longest = 0;
    for (int corner = s.reach().nextRouteEnd(seat, 0);
        places.isCorner(corner);
        corner = s.reach().nextRouteEnd(seat, corner + 1)) {
      if (mayBeginLongest(s, seat, corner, rings)) {
        for (int side : places.sidesAt(corner)) {
          if (pieces.isRouteOf(seat, side)) {
            int way = places.wayFrom(corner, side);
            if (dense == null) {
              longest = Math.max(longest, walk(s, pieces, seat, way, State.NONE));
            } else {
              dense.addStart(way);
            }
          }
        }
      }
    }
    return dense == null ? longest : dense.longest();
  }

  private static boolean hasMany(State s, int seat) {
    int pieces = 0;
    for (int word = 0; s.rules().hasVariants && word < s.reach().setLength(); word++) {
      pieces += Long.bitCount(s.reach().owned(seat, word));
    }
    return pieces > FEW_PIECES;
  }

  private static long[] sidesOf(State s, int seat) {
    long[] sides = new long[s.reach().setLength()];
    for (int word = 0; word < sides.length; word++) {
      sides[word] = s.reach().owned(seat, word) & s.rules().places.allSides[word];
    }
    return sides;
  }

  /**
   * A trail that begins where roads simply meet can be extended backwards, unless it comes back
   * there by a ring. A ring without a fork is found from its lowest-numbered corner.
   */
  private static boolean mayBeginLongest(State s, int seat, int corner, long[] rings) {
    Topology places = s.rules().places;
    int routes = 0;
    int first = State.NONE;
    int last = State.NONE;
    boolean lowest = true;
    boolean onRing = false;
    boolean parts = s.pieces().isBlocked(seat, corner);
    for (int side : places.sidesAt(corner)) {
      if (s.pieces().isRouteOf(seat, side)) {
        parts |=
            routes > 0
                && !(joins(s, corner, last, side)
                    && (routes == 1 || joins(s, corner, first, side)));
        first = routes++ == 0 ? side : first;
        last = side;
        lowest &= places.otherEnd(side, corner) > corner;
        onRing |= Bits.get(rings, 0, side);
      }
    }
    return routes == 1 || parts || (onRing && (routes == 3 || lowest));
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

  /** Returns whether a trail may go on from one way to the next, if the corner is not blocked. */
  static boolean continues(State s, Pieces pieces, int seat, int way, int next) {
    return pieces.isRouteOf(seat, Topology.sideOf(next))
        && joins(s, s.rules().places.head(way), Topology.sideOf(way), Topology.sideOf(next));
  }

  private static boolean joins(State s, int corner, int side, int next) {
    return !s.rules().partsRoutes || variantsJoin(s, corner, side, next);
  }

  private static boolean variantsJoin(State s, int corner, int side, int next) {
    Ruleset rules = s.rules();
    Pieces pieces = s.pieces();
    BitSet separate = rules.hooks.separateRoutes;
    if (pieces.kind(side) != pieces.kind(next)
        && !pieces.hasBuilding(corner)
        && (separate.get(pieces.kind(side)) || separate.get(pieces.kind(next)))) {
      return false;
    }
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
