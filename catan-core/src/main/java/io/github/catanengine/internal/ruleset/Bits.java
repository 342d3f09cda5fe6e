package io.github.catanengine.internal.ruleset;

import java.util.Arrays;

/** Sets of places or hexes of any size, as runs of words in an array. A set is its first word. */
public final class Bits {
  private Bits() {}

  /** Returns how many words a set of some size takes. */
  public static int words(int size) {
    return (size + Long.SIZE - 1) / Long.SIZE;
  }

  public static boolean get(long[] words, int set, int member) {
    return (words[set + (member >>> 6)] >>> member & 1) != 0;
  }

  public static void set(long[] words, int set, int member) {
    words[set + (member >>> 6)] |= 1L << member;
  }

  public static void set(long[] words, int set, int member, boolean value) {
    if (value) {
      set(words, set, member);
    } else {
      clear(words, set, member);
    }
  }

  public static void clear(long[] words, int set, int member) {
    words[set + (member >>> 6)] &= ~(1L << member);
  }

  /** Returns one word of a set that has a single member. */
  public static long only(int member, int word) {
    return member >>> 6 == word ? 1L << member : 0;
  }

  /** Returns the set of all numbers below a size. */
  static long[] all(int size) {
    long[] words = new long[words(size)];
    Arrays.fill(words, -1L);
    words[words.length - 1] >>>= -size;
    return words;
  }
}
