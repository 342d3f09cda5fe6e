package io.github.catanengine.internal.hidden;

/**
 * What card counting has found out about all hands. Immutable. Cards are bundles, and a method
 * throws IllegalArgumentException if it is told something that cannot be.
 */
public sealed interface Hands extends HandSource permits Hypotheses, Bounds {
  /** Returns the hands after a seat has been seen to give some cards, and then to get some. */
  Hands exchange(int seat, long gives, long gets);

  /** Returns the hands given that a seat holds no card of a kind. */
  Hands lacking(int seat, int kind);

  /** Returns the hands given that a blind draw from a seat's hand is about to find a kind. */
  Hands yielding(int seat, int kind);

  /** Returns the hands after a blind draw that was not seen. */
  Hands afterTheft(int thief, int victim);

  /** Returns the hands after some cards of some kinds were chosen, unseen, to change hands. */
  Hands afterChoice(int from, int to, int count, int[] kinds);

  /** Returns the fewest and the most cards of each kind that each hand can have. */
  Bounds bounds();

  /** Returns whether deals have exactly the probabilities that all that was seen gives them. */
  boolean isExact();
}
