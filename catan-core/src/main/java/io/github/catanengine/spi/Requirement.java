package io.github.catanengine.spi;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;

/**
 * A condition on an action or a placement, with the refusal to give when it fails. The sentence is
 * made only when somebody asks why.
 *
 * @param <T> what it judges
 */
public final class Requirement<T> {
  private static final Wording PROSE = Sentence.prose("").wording();

  private final Refusal.Code code;
  private final BiPredicate<Game, T> test;
  private final BiFunction<Game, T, Sentence> reason;
  private final List<Wording> wordings;

  private Requirement(
      Refusal.Code code,
      BiPredicate<Game, T> test,
      BiFunction<Game, T, Sentence> reason,
      List<Wording> wordings) {
    this.code = requireNonNull(code);
    this.test = requireNonNull(test);
    this.reason = requireNonNull(reason);
    this.wordings = wordings;
  }

  /**
   * Returns a requirement. Neither the test nor the reason may depend on anything that is secret
   * from the player who acts.
   */
  public static <T> Requirement<T> of(
      Refusal.Code code, BiPredicate<Game, T> test, BiFunction<Game, T, String> reason) {
    requireNonNull(reason);
    return explained(
        code, test, (game, subject) -> Sentence.prose(reason.apply(game, subject)), PROSE);
  }

  /** Returns a requirement whose refusal always reads the same. */
  public static <T> Requirement<T> of(Refusal.Code code, BiPredicate<Game, T> test, String reason) {
    return of(code, test, (game, subject) -> reason);
  }

  /**
   * Returns a requirement whose refusal can be translated.
   *
   * @param arguments one for each of the wording's parameters, such as {@code Claim::card}
   */
  @SafeVarargs
  public static <T> Requirement<T> of(
      Refusal.Code code, BiPredicate<Game, T> test, Wording wording, Function<T, ?>... arguments) {
    List<Function<T, ?>> parts = new ArrayList<>();
    for (Function<T, ?> argument : arguments) {
      parts.add(requireNonNull(argument));
    }
    return explained(
        code,
        test,
        (game, subject) -> wording.with(parts.stream().map(part -> part.apply(subject)).toArray()),
        wording);
  }

  /**
   * Returns a requirement whose refusal can be translated, and depends on the game.
   *
   * @param wordings those of the variant's own that the reason uses, for the phrasebook
   */
  public static <T> Requirement<T> explained(
      Refusal.Code code,
      BiPredicate<Game, T> test,
      BiFunction<Game, T, Sentence> reason,
      Wording... wordings) {
    return new Requirement<>(code, test, reason, List.of(wordings));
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

  /** Returns the wordings that it declares, or that of {@linkplain Sentence#prose prose}. */
  public List<Wording> wordings() {
    return wordings;
  }
}
