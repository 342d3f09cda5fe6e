package io.github.catanengine.checker;

import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.internal.random.SeededRandom;
import java.util.List;
import java.util.function.Predicate;

/** What one run of the checker is to do. */
record Plan(
    Seating seating,
    int games,
    long seed,
    int threads,
    int stepCap,
    double unfinishedShare,
    boolean thorough,
    double costlyShare,
    int comparisonGames,
    List<Invariant<GameState>> invariants,
    List<Invariant<Events>> stepInvariants) {

  /** A law of the author's own. */
  record Invariant<T>(String name, Predicate<? super T> test) {
    void check(T subject) {
      try {
        Violation.under(
            Law.INVARIANT,
            () -> {
              if (!test.test(subject)) {
                throw new Violation(Law.INVARIANT, "it does not hold");
              }
            });
      } catch (Violation violation) {
        throw violation.within(name);
      }
    }
  }

  long seedOf(int game) {
    return SeededRandom.derive(seed, game);
  }
}
