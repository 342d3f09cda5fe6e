package io.github.catanengine.internal.expert;

/** One player's longest trail, and how long more roads could make it. */
final class Trail {
  /** A dense network has too many trails to walk them all, and the first ones have to do. */
  private static final int MOST_STEPS = 2000;

  int length;

  /** The greatest length that two more roads at one end of some trail would give. */
  int lengthWithTwoMore;

  private final Pieces pieces;
  private final int seat;
  private final boolean[] walked;
  private final boolean[] measured;
  private int steps;

  Trail(Pieces pieces, int seat) {
    this.pieces = pieces;
    this.seat = seat;
    walked = new boolean[pieces.onSide.length];
    measured = new boolean[walked.length];
    for (int side = 0; side < walked.length; side++) {
      if (pieces.onSide[side] == seat) {
        for (int start : pieces.atlas.ends[side]) {
          if (isEndOrFork(start)) {
            walk(side, pieces.atlas.otherEnd(side, start), 1);
          }
        }
      }
    }
    for (int side = 0; side < walked.length; side++) {
      if (pieces.onSide[side] == seat && !measured[side]) { // It is on a bare ring.
        walk(side, pieces.atlas.ends[side][0], 1);
      }
    }
  }

  private boolean isEndOrFork(int corner) {
    int routes = 0;
    for (int side : pieces.atlas.sidesAt[corner]) {
      routes += pieces.onSide[side] == seat ? 1 : 0;
    }
    return routes != 2 || pieces.stops(seat, corner);
  }

  private void walk(int side, int corner, int soFar) {
    measured[side] = true;
    length = Math.max(length, soFar);
    lengthWithTwoMore = Math.max(lengthWithTwoMore, soFar);
    if (pieces.stops(seat, corner) || ++steps > MOST_STEPS) {
      return;
    }
    walked[side] = true;
    for (int next : pieces.atlas.sidesAt[corner]) {
      if (pieces.onSide[next] == seat && !walked[next]) {
        walk(next, pieces.atlas.otherEnd(next, corner), soFar + 1);
      } else if (soFar + 2 > lengthWithTwoMore && pieces.isPassable(next)) {
        lengthWithTwoMore = soFar + (leadsOn(next, pieces.atlas.otherEnd(next, corner)) ? 2 : 1);
      }
    }
    walked[side] = false;
  }

  private boolean leadsOn(int side, int corner) {
    for (int next : pieces.atlas.sidesAt[corner]) {
      if (next != side && (pieces.isPassable(next) || pieces.onSide[next] == seat)) {
        return !pieces.stops(seat, corner);
      }
    }
    return false;
  }
}
