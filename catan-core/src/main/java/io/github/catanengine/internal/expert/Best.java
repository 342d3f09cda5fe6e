package io.github.catanengine.internal.expert;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** Picks the best of some choices, and weighs each only once. */
final class Best {
  private Best() {}

  /** Returns the first of those that are worth most. There must be one. */
  static <T> T of(List<T> choices, ToDoubleFunction<T> worth) {
    T best = choices.get(0);
    double most = Double.NEGATIVE_INFINITY;
    for (T choice : choices) {
      double value = worth.applyAsDouble(choice);
      if (value > most) {
        best = choice;
        most = value;
      }
    }
    return best;
  }
}
