package io.github.catanengine.spi;

import java.util.Arrays;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Gives each of some cards a slot of its own, among those that it is allowed. */
final class Matching {
  private static final int SWAPS_PER_CARD = 12;

  private final long[] allowed;
  private final int[] cardIn;
  private long free = -1;
  private long tried;

  private Matching(long[] allowed, int slots) {
    this.allowed = allowed;
    this.cardIn = new int[slots];
    Arrays.fill(cardIn, -1);
  }

  /**
   * Returns the card in each slot, or nothing if they cannot all be filled.
   *
   * @param allowed for each card its slots, as bits. A card without any is left out
   */
  static Optional<int[]> of(long[] allowed, int slots) {
    Matching matching = new Matching(allowed, slots);
    int placed = 0;
    for (int card = 0; card < allowed.length; card++) {
      if (allowed[card] != 0) {
        matching.tried = 0;
        if (!matching.place(card)) {
          return Optional.empty();
        }
        placed++;
      }
    }
    return placed == slots ? Optional.of(matching.cardIn) : Optional.empty();
  }

  /** Does as {@link #of}, with every way about as likely as any other. */
  static Optional<int[]> atRandom(long[] allowed, int slots, RandomGenerator random) {
    int[] order = new int[allowed.length];
    for (int card = 0; card < order.length; card++) {
      int other = random.nextInt(card + 1);
      order[card] = order[other];
      order[other] = card;
    }
    return of(Arrays.stream(order).mapToLong(card -> allowed[card]).toArray(), slots)
        .map(found -> mix(Arrays.stream(found).map(i -> order[i]).toArray(), allowed, random));
  }

  /** Swaps are as likely as their reversals, so they even out what the search preferred. */
  private static int[] mix(int[] cardIn, long[] allowed, RandomGenerator random) {
    for (int swap = 0; swap < SWAPS_PER_CARD * cardIn.length; swap++) {
      int one = random.nextInt(cardIn.length);
      int card = cardIn[one];
      long choices = allowed[card];
      for (int skipped = random.nextInt(Long.bitCount(choices)); skipped > 0; skipped--) {
        choices &= choices - 1;
      }
      int other = Long.numberOfTrailingZeros(choices);
      if ((allowed[cardIn[other]] >>> one & 1) != 0) {
        cardIn[one] = cardIn[other];
        cardIn[other] = card;
      }
    }
    return cardIn;
  }

  private boolean place(int card) {
    long open = allowed[card] & free;
    if (open != 0) {
      free &= ~Long.lowestOneBit(open);
      cardIn[Long.numberOfTrailingZeros(open)] = card;
      return true;
    }
    for (long left = allowed[card] & ~tried; left != 0; left = allowed[card] & ~tried) {
      int slot = Long.numberOfTrailingZeros(left);
      tried |= 1L << slot;
      if (place(cardIn[slot])) {
        cardIn[slot] = card;
        return true;
      }
    }
    return false;
  }
}
