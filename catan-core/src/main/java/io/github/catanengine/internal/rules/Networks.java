package io.github.catanengine.internal.rules;

import io.github.catanengine.internal.ruleset.Bits;
import io.github.catanengine.internal.ruleset.Topology;

/** The shape of a set of sides, which is given and returned as the words of a set of places. */
final class Networks {
  private static final int SMALLEST_RING = 6;

  private Networks() {}

  /** Returns the corners at which exactly one of the sides ends. */
  static long[] tips(Topology places, long[] sides) {
    long[] once = new long[sides.length];
    long[] again = new long[sides.length];
    for (int word = 0; word < sides.length; word++) {
      for (long bits = sides[word]; bits != 0; bits &= bits - 1) {
        int side = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        touch(places.end(side, 0), once, again);
        touch(places.end(side, 1), once, again);
      }
    }
    for (int word = 0; word < once.length; word++) {
      once[word] &= ~again[word];
    }
    return once;
  }

  private static void touch(int corner, long[] once, long[] again) {
    again[corner >>> 6] |= once[corner >>> 6] & 1L << corner;
    Bits.set(once, 0, corner);
  }

  /**
   * Returns the sides that lie on a ring. It grows a forest side by side, and a side within one
   * tree closes a ring with the way between its ends.
   */
  static long[] rings(Topology places, long[] sides) {
    long[] rings = new long[sides.length];
    int count = 0;
    for (long word : sides) {
      count += Long.bitCount(word);
    }
    if (count < SMALLEST_RING) {
      return rings;
    }
    // For each corner, the side that leads toward its tree's root, or 0, which is no side's number.
    short[] up = new short[places.corners];
    for (int word = 0; word < sides.length; word++) {
      for (long bits = sides[word]; bits != 0; bits &= bits - 1) {
        join(places, word * Long.SIZE + Long.numberOfTrailingZeros(bits), up, rings);
      }
    }
    return rings;
  }

  private static void join(Topology places, int side, short[] up, long[] rings) {
    int one = places.end(side, 0);
    int other = places.end(side, 1);
    makeRoot(places, one, up);
    int root = other;
    while (up[root] != 0) {
      root = places.otherEnd(up[root], root);
    }
    if (root != one) {
      up[one] = (short) side;
      return;
    }
    Bits.set(rings, 0, side);
    for (int corner = other; corner != one; corner = places.otherEnd(up[corner], corner)) {
      Bits.set(rings, 0, up[corner]);
    }
  }

  private static void makeRoot(Topology places, int corner, short[] up) {
    short came = 0;
    int at = corner;
    while (up[at] != 0) {
      short side = up[at];
      up[at] = came;
      came = side;
      at = places.otherEnd(side, at);
    }
    up[at] = came;
  }
}
