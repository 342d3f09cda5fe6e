package io.github.catanengine.checker;

import java.util.Optional;

/** A broken law, with a record of a game that breaks it. Immutable. */
public final class Failure {
  private final Violation violation;
  private final String record;

  Failure(Violation violation, String record) {
    this.violation = violation;
    this.record = record;
  }

  /** Returns the law. */
  public Law law() {
    return violation.law();
  }

  /** Returns what went wrong, for people. For an invariant it begins with the invariant's name. */
  public String message() {
    return String.valueOf(violation.getMessage());
  }

  /** Returns what was thrown, if an exception broke the law. */
  public Optional<Throwable> cause() {
    return Optional.ofNullable(violation.getCause());
  }

  /**
   * Returns the text of a {@code .game} file that ends where the law is broken, for {@link
   * VariantChecker#replay} or any reader of records. Comments at its end give the cause, and after
   * {@code # next:} a last action that the record cannot hold, such as one that throws.
   */
  public String record() {
    return record;
  }

  /** Returns the law and the message. */
  @Override
  public String toString() {
    return law() + ": " + message();
  }
}
