package io.github.catanengine.internal.ruleset;

import java.util.Collection;

/**
 * Arithmetic on a <em>bundle</em>: a count of each kind of card, packed into one long.
 *
 * <p>Each kind has a lane of equal width whose top bit stays clear, so bundles add and subtract as
 * plain numbers and compare in one step. A full lane means "more than the game has".
 */
public final class Lanes {
  private static final int WIDEST = 12;

  private final int kinds;
  private final int width;
  private final int full;
  private final long ones;
  private final long guards;

  /** Multiplying by this gathers the guard bits at the top of the word, unless lanes are narrow. */
  private final long gather;

  /** Whether all cards together fit in one lane, so that one multiplication adds the lanes up. */
  private final boolean sumsInALane;

  Lanes(Collection<Integer> supplies) {
    this.kinds = supplies.size();
    this.width = Math.max(1, Math.min(WIDEST, Long.SIZE / kinds));
    this.full = (1 << (width - 1)) - 1;
    long each = 0;
    long spread = 0;
    for (int kind = 0; kind < kinds; kind++) {
      each |= one(kind);
      spread |= 1L << (Long.SIZE - kinds + kind - (kind * width + width - 1));
    }
    this.gather = spread;
    this.ones = each;
    this.sumsInALane = supplies.stream().mapToLong(Integer::longValue).sum() <= 2L * full + 1;
    this.guards = each << (width - 1);
  }

  public int kinds() {
    return kinds;
  }

  /** Returns the largest supply of one kind that bundles can count. */
  int capacity() {
    return Math.max(0, full - 1);
  }

  public long one(int kind) {
    return 1L << (kind * width);
  }

  /** Returns cards of one kind. A count beyond the lane fills it. */
  public long of(int count, int kind) {
    return (long) Math.min(count, full) << (kind * width);
  }

  public long ofEach(int count) {
    return count * ones;
  }

  public int count(long bundle, int kind) {
    return (int) (bundle >>> (kind * width)) & full;
  }

  /** Returns the part of a bundle that is of one kind. */
  public long only(long bundle, int kind) {
    return bundle & of(full, kind);
  }

  /** Returns how many cards a bundle has that is part of the supply. */
  public int size(long bundle) {
    if (sumsInALane) {
      return (int) ((bundle * ones) >>> ((kinds - 1) * width)) & (2 * full + 1);
    }
    int size = 0;
    for (int kind = 0; kind < kinds; kind++) {
      size += count(bundle, kind);
    }
    return size;
  }

  public boolean contains(long bundle, long part) {
    return (((bundle | guards) - part) & guards) == guards;
  }

  /** Returns 1 if a bundle contains a part and 0 if not, with no branch to mispredict. */
  public int covers(long bundle, long part) {
    long lacking = ~((bundle | guards) - part) & guards;
    return (int) (((lacking - 1) & ~lacking) >>> (Long.SIZE - 1));
  }

  /** Returns a bit for each kind of which the bundle has at least its threshold. */
  public int kindsReaching(long bundle, long thresholds) {
    long reached = ((bundle | guards) - thresholds) & guards;
    if (kinds <= width) {
      return (int) ((reached * gather) >>> -kinds);
    }
    int bits = 0;
    for (int kind = 0; kind < kinds; kind++) {
      bits |= (int) (reached >>> (kind * width + width - 1) & 1) << kind;
    }
    return bits;
  }

  /** Returns a bit for each kind of which the bundle has a card. */
  public int kindsIn(long bundle) {
    return kindsReaching(bundle, ones);
  }

  /** Adds claims, which may be more than the game has: a lane that would overflow is filled. */
  public long plusCapped(long one, long other) {
    long sum = one + other;
    long over = sum & guards;
    return (sum | (over - (over >>> (width - 1)))) & ~guards;
  }

  /** Returns the first cards of a bundle, with the cards laid out kind by kind. */
  public long first(long bundle, int size) {
    long first = 0;
    for (int kind = 0, left = size; kind < kinds; kind++) {
      int taken = Math.min(left, count(bundle, kind));
      first += of(taken, kind);
      left -= taken;
    }
    return first;
  }

  /** Returns the kind of the card at an index, with the cards laid out kind by kind. */
  public int kindAt(long bundle, int index) {
    int kind = 0;
    for (int lane = 0, passed = 0; lane < kinds; lane++) {
      passed += count(bundle, lane);
      kind += (passed - index - 1) >>> 31;
    }
    return kind;
  }

  /** Returns the cards that two bundles have in common. */
  public long common(long one, long other) {
    long common = 0;
    for (int kind = 0; kind < kinds; kind++) {
      common += of(Math.min(count(one, kind), count(other, kind)), kind);
    }
    return common;
  }
}
