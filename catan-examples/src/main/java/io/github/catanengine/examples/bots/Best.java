package io.github.catanengine.examples.bots;

import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;

/** Picks the best of some choices. Lists are in seat order, so a tie must be left to chance. */
final class Best {
  private Best() {}

  /** Scores each index below a count once, and returns any of the highest with equal odds. */
  static int of(int count, IntToDoubleFunction scores, RandomGenerator random) {
    int best = 0;
    double bestScore = Double.NEGATIVE_INFINITY;
    int ties = 0;
    for (int i = 0; i < count; i++) {
      double score = scores.applyAsDouble(i);
      if (score > bestScore) {
        best = i;
        bestScore = score;
        ties = 1;
      } else if (score == bestScore && random.nextInt(++ties) == 0) {
        best = i;
      }
    }
    return best;
  }
}
