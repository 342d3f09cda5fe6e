package io.github.catanengine.spi;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.actions.Refusal;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;

/**
 * A condition on an action or a placement, with the refusal to give when it fails. The sentence is
 * made only when somebody asks why.
 *
 * @param <T> what it judges
 */
public final class Requirement<T> {
  private final Refusal.Code code;
  private final BiPredicate<Game, T> test;
  private final BiFunction<Game, T, String> reason;

  private Requirement(
      Refusal.Code code, BiPredicate<Game, T> test, BiFunction<Game, T, String> reason) {
    this.code = requireNonNull(code);
    this.test = requireNonNull(test);
    this.reason = requireNonNull(reason);
  }

  /**
   * Returns a requirement. Neither the test nor the reason may depend on anything that is secret
   * from the player who acts.
   */
  public static <T> Requirement<T> of(
      Refusal.Code code, BiPredicate<Game, T> test, BiFunction<Game, T, String> reason) {
    return new Requirement<>(code, test, reason);
  }

  /** Returns a requirement whose refusal always reads the same. */
  public static <T> Requirement<T> of(Refusal.Code code, BiPredicate<Game, T> test, String reason) {
    return new Requirement<>(code, test, (game, subject) -> reason);
  }

  /** Returns whether the condition holds. */
  public boolean isMet(Game game, T subject) {
    return test.test(game, subject);
  }

  /** Returns the refusal for a subject that fails the condition. */
  public Refusal refusal(Game game, T subject) {
    return Refusal.of(code, reason.apply(game, subject));
  }

  /** Returns the code with which it refuses. */
  public Refusal.Code code() {
    return code;
  }
}
