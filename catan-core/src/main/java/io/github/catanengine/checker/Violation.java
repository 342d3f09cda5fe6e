package io.github.catanengine.checker;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.FormatMethod;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Says that a law is broken, and ends the game in which it was found. */
final class Violation extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Law law;

  @FormatMethod
  Violation(Law law, String format, @Nullable Object... arguments) {
    this(law, String.format(Locale.ROOT, format, arguments), Optional.empty());
  }

  /** Blames a law for something that was thrown. */
  Violation(Law law, Throwable thrown) {
    this(law, thrown.toString(), Optional.of(thrown));
  }

  private Violation(Law law, String message, Optional<Throwable> cause) {
    super(message, cause.orElse(null), /* enableSuppression= */ false, false);
    this.law = law;
  }

  /** Runs a check, and blames a law for whatever it throws other than a violation. */
  static void under(Law law, Runnable check) {
    of(
        law,
        () -> {
          check.run();
          return law;
        });
  }

  /** Computes something, and blames a law as {@link #under} does. */
  @CanIgnoreReturnValue
  static <T> T of(Law law, Supplier<T> work) {
    try {
      return work.get();
    } catch (Violation violation) {
      throw violation;
    } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError thrown) {
      throw new Violation(law, thrown);
    }
  }

  /** Runs a check, and returns what it finds. */
  static Optional<Violation> in(Runnable check) {
    try {
      under(Law.NO_EXCEPTION, check);
      return Optional.empty();
    } catch (Violation violation) {
      return Optional.of(violation);
    }
  }

  /** Computes something, unless that throws. */
  static <T> Optional<T> attempt(Supplier<T> work) {
    try {
      return Optional.of(of(Law.NO_EXCEPTION, work));
    } catch (Violation thrown) {
      return Optional.empty();
    }
  }

  /** Returns this violation with some words before its message. */
  Violation within(String context) {
    return new Violation(law, context + ": " + getMessage(), Optional.ofNullable(getCause()));
  }

  Law law() {
    return law;
  }
}
