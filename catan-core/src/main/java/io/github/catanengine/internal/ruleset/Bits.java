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

  /** Returns the first member, from a number on, of a set that fills its array, or -1. */
  public static int next(long[] words, int from) {
    long range = -1L << from;
    for (int word = from >>> 6; word < words.length; word++, range = -1L) {
      if ((words[word] & range) != 0) {
        return word * Long.SIZE + Long.numberOfTrailingZeros(words[word] & range);
      }
    }
    return -1;
  }

  /** Clears all members outside a range, in a set that fills its array. */
  public static void keep(long[] words, int from, int to) {
    for (int word = 0; word < words.length; word++) {
      words[word] &= below(to, word) & ~below(from, word);
    }
  }

  /** Returns one word of the set of all numbers below a size. */
  private static long below(int size, int word) {
    int members = size - word * Long.SIZE;
    return members <= 0 ? 0 : members >= Long.SIZE ? -1L : (1L << members) - 1;
  }

  /** Returns a small set without one number, and with all later members moved down by one. */
  public static int closeGap(int set, int gap) {
    int lower = (1 << gap) - 1;
    return (set & lower) | (set >>> 1 & ~lower);
  }
}
