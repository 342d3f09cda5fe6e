package io.github.catanengine.checker;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.GameState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A game to play again.
 *
 * @param start makes the first state anew, as a variant may have damaged an earlier one
 * @param next an action that was being tried at the end, legal or not
 */
record Script(long seed, Supplier<GameState> start, List<Move> moves, Optional<Move> next) {
  /** Returns the script of a game that has not begun. */
  Script(long seed, Supplier<GameState> start) {
    this(seed, start, List.of(), Optional.empty());
  }

  int size() {
    return moves.size();
  }

  Script withMoves(List<Move> others) {
    return new Script(seed, start, others, next);
  }

  /** Returns this script without its moves. */
  Script opening() {
    return new Script(seed, start);
  }

  /**
   * Plays the script, passing over moves that are refused, and returns the first broken law. The
   * wanted ones of the costly laws are checked where it ends, or with {@code throughout}
   * everywhere.
   */
  Optional<Finding> play(Plan plan, Predicate<Law> wanted, boolean throughout) {
    return run(
        plan,
        trial -> {
          Inspection inspection = new Inspection(plan.seating(), trial, wanted);
          trial.begin();
          inspection.checkSeeds();
          for (Move move : moves) {
            if (throughout) {
              inspection.checkOnce();
            }
            attempt(trial, move);
          }
          if (next.isPresent() && attempt(trial, next.get()) && wanted.test(Law.RECORDS)) {
            Records.checkLines(trial.rules(), trial.game(), List.of(next.get().action()));
          }
          inspection.checkFully();
          if (wanted.test(Law.TURNS_END)) {
            Stalling.check(trial.additions(), trial.game());
          }
          if (wanted.test(Law.RECORDS)) {
            Records.checkRoundTrip(plan.seating(), trial.history());
          }
        });
  }

  @CanIgnoreReturnValue
  private static boolean attempt(Trial trial, Move move) {
    boolean legal = trial.probe(move.action());
    if (legal) {
      trial.step(move);
    }
    return legal;
  }

  /** Does something with a trial of this script's start, and returns the law that it breaks. */
  Optional<Finding> run(Plan plan, Consumer<Trial> play) {
    List<Trial> started = new ArrayList<>(1);
    return Violation.in(
            () -> {
              started.add(new Trial(plan, start));
              play.accept(started.get(0));
            })
        .map(
            violation ->
                new Finding(violation, started.isEmpty() ? opening() : started.get(0).script()));
  }
}
