package io.github.catanengine.internal.rules;

import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.PieceChanges;
import io.github.catanengine.internal.state.State;

/** When road lengths are measured anew: only those that a change can have touched. */
public final class LongestRoad {
  private LongestRoad() {}

  static void afterPlacing(State s, int place) {
    int owner = s.pieces().owner(place);
    if (!isPlainRoute(s, owner, place)) {
      afterChanging(s, owner, place, place);
      return;
    }
    int length = Trails.through(s, owner, place);
    if (length > s.pieces().roadLength(owner)) {
      PieceChanges.setRoadLength(s, owner, length);
      Awards.reviewFor(s, s.rules().longestRoad, owner);
    }
  }

  /** Returns whether a place has a route piece that can matter to no trail but those through it. */
  private static boolean isPlainRoute(State s, int owner, int place) {
    return !s.rules().hooksRouteJoins && s.pieces().isRouteOf(owner, place);
  }

  /** Follows any change of one owner's piece, on two places or twice the same. */
  static void afterChanging(State s, int owner, int one, int other) {
    boolean recounted = false;
    for (int seat = 0; seat < s.rules().owners; seat++) {
      if (mayChange(s, seat, owner, one) || (other != one && mayChange(s, seat, owner, other))) {
        recount(s, seat);
        recounted = true;
      }
    }
    if (recounted) {
      Awards.review(s, s.rules().longestRoad);
    }
  }

  /** A piece on a corner matters only to trails that pass it, and to its owner's only as a link. */
  private static boolean mayChange(State s, int seat, int owner, int place) {
    Ruleset rules = s.rules();
    if (rules.hooksRouteJoins) {
      return true;
    } else if (!rules.places.isCorner(place)) {
      return seat == owner;
    }
    return (seat != owner || rules.partsRoutes)
        && s.reach().reaches(seat, place)
        && s.pieces().routesMeet(rules, seat, place);
  }

  /** Measures every road length, and leaves the award where it is. */
  public static void recountAll(State s) {
    for (int seat = 0; seat < s.rules().owners; seat++) {
      recount(s, seat);
    }
  }

  private static void recount(State s, int seat) {
    int length = Trails.longest(s, seat);
    if (length != s.pieces().roadLength(seat)) {
      PieceChanges.setRoadLength(s, seat, length);
    }
  }
}
