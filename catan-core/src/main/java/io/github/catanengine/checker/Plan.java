package io.github.catanengine.checker;

import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.internal.random.SeededRandom;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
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
    Duration patience,
    Consumer<? super CheckProgress> onProgress,
    boolean staysOnCallersThread,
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

  Plan withoutInvariants() {
    return new Plan(
        seating,
        games,
        seed,
        threads,
        stepCap,
        unfinishedShare,
        thorough,
        costlyShare,
        comparisonGames,
        patience,
        onProgress,
        staysOnCallersThread,
        List.of(),
        List.of());
  }

  /** Returns whether the game of a seed gets a check that is costly for a whole game. */
  boolean includes(long game, String check) {
    return thorough || SeededRandom.of(game, "share of " + check).nextDouble() < 100 * costlyShare;
  }

  long seedOf(int game) {
    return SeededRandom.derive(seed, game);
  }
}
