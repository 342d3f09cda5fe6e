package io.github.catanengine.internal.rules;

import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.Bits;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Topology;
import io.github.catanengine.internal.state.Pieces;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.spi.Hook;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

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

  /** With more route pieces than this, finding the rings first saves work. */
  private static final int FEW_PIECES = 15;

  /** With more than this, a player may have too many trails to try. */
  private static final int MANY_PIECES = 40;

  /** Marks a way on a ring, whose longest trail depends on how the search came to it. */
  private static final short VARIES = -1;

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
    if (s.rules().hasVariants && countSides(s, seat) > MANY_PIECES) {
      return RING;
    }
    Topology places = s.rules().places;
    Pieces pieces = s.piecesToChange();
    int way = Topology.way(side);
    int ahead = walk(s, pieces, seat, way, places.head(Topology.back(way)), null);
    // Unless the side closes a ring, the trails from its two ends cannot meet.
    return ahead >= RING
        ? ahead
        : ahead + walk(s, pieces, seat, Topology.back(way), State.NONE, null) - 1;
  }

  static int longest(State s, int seat) {
    Pieces pieces = s.piecesToChange();
    Topology places = s.rules().places;
    int count = countSides(s, seat);
    DenseTrails dense = count > MANY_PIECES ? new DenseTrails(s, seat) : null;
    short[] known = count > FEW_PIECES ? markRings(s, seat) : null;
    int longest = 0;
    for (int corner = s.reach().nextRouteEnd(seat, 0);
        places.isCorner(corner);
        corner = s.reach().nextRouteEnd(seat, corner + 1)) {
      if (mayBeginLongest(s, seat, corner, known)) {
        for (int side : places.sidesAt(corner)) {
          if (pieces.isRouteOf(seat, side)) {
            int way = places.wayFrom(corner, side);
            if (dense == null) {
              longest = Math.max(longest, walk(s, pieces, seat, way, State.NONE, known));
            } else {
              dense.addStart(way);
            }
          }
        }
      }
    }
    return dense == null ? longest : dense.longest();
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

  /** Returns room for the longest trail that begins with each way, and VARIES on the rings. */
  private static short[] markRings(State s, int seat) {
    Topology places = s.rules().places;
    long[] sides = new long[s.reach().setLength()];
    Arrays.setAll(sides, word -> sidesOf(s, seat, word));
    long[] rings = Networks.rings(places, sides);
    short[] known = new short[Topology.way(places.firstHex())];
    for (int side = Bits.next(rings, 0); side >= 0; side = Bits.next(rings, side + 1)) {
      known[Topology.way(side)] = VARIES;
      known[Topology.back(Topology.way(side))] = VARIES;
    }
    return known;
  }

  /**
   * A trail that begins where roads simply meet can be extended backwards, unless it comes back
   * there by a ring. A ring without a fork is found from its lowest-numbered corner.
   */
  private static boolean mayBeginLongest(State s, int seat, int corner, short @Nullable [] known) {
    Topology places = s.rules().places;
    int routes = 0;
    int first = State.NONE;
    int last = State.NONE;
    boolean lowest = true;
    boolean onRing = false;
    boolean parts = s.pieces().isBlocked(seat, corner);
    for (int side : places.sidesAt(corner)) {
      if (s.pieces().isRouteOf(seat, side)) {
        parts |= routes > 0 && (links(s, last, corner, side) & links(s, first, corner, side)) == 0;
        first = routes++ == 0 ? side : first;
        last = side;
        lowest &= places.otherEnd(side, corner) > corner;
        onRing |= known == null || known[Topology.way(side)] == VARIES;
      }
    }
    return routes == 1 || parts || (onRing && (routes == 3 || lowest));
  }

  /**
   * Returns the longest trail that begins with a way, or RING and more if one gets to a corner.
   *
   * @param known where to keep the answer for each way, if anywhere
   */
  private static int walk(
      State s, Pieces pieces, int seat, int way, int ringCorner, short @Nullable [] known) {
    if (known != null && known[way] > 0) {
      return known[way];
    }
    Topology places = s.rules().places;
    int corner = places.head(way);
    if (corner == ringCorner) {
      return RING;
    }
    int exits = exits(s, way);
    if (exits == 0 || pieces.isBlocked(seat, corner)) {
      return 1;
    }
    pieces.toggleWalked(Topology.sideOf(way));
    int onward = walk(s, pieces, seat, places.onward(way, ~exits & 1), ringCorner, known);
    if (exits == 0b11) {
      onward = Math.max(onward, walk(s, pieces, seat, places.onward(way, 1), ringCorner, known));
    }
    pieces.toggleWalked(Topology.sideOf(way));
    if (known != null && known[way] != VARIES) {
      known[way] = (short) (1 + onward);
    }
    return 1 + onward;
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
