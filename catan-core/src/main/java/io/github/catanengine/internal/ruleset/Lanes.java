package io.github.catanengine.internal.ruleset;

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

  Lanes(int kinds) {
    this.kinds = kinds;
    this.width = Math.max(1, Math.min(WIDEST, Long.SIZE / kinds));
    this.full = (1 << (width - 1)) - 1;
    long each = 0;
    for (int kind = 0; kind < kinds; kind++) {
      each |= one(kind);
    }
    this.ones = each;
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

  public int size(long bundle) {
    int size = 0;
    for (long rest = bundle; rest != 0; rest >>>= width) {
      size += (int) rest & full;
    }
    return size;
  }

  public boolean contains(long bundle, long part) {
    return (((bundle | guards) - part) & guards) == guards;
  }

  /** Returns whether the bundle reaches the threshold in at least one kind. */
  public boolean reachesAny(long bundle, long thresholds) {
    return (((bundle | guards) - thresholds) & guards) != 0;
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
    for (int passed = count(bundle, 0); passed <= index; passed += count(bundle, kind)) {
      kind++;
    }
    return kind;
  }
}
