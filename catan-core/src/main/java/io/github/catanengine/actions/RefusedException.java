package io.github.catanengine.actions;

import static java.util.Objects.requireNonNull;

/** Thrown when an action is applied that the rules refuse. The game has not changed. */
public final class RefusedException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final String code;

  /** Makes the exception, with the refusal's sentence as its message. */
  public RefusedException(Refusal refusal) {
    super(refusal.message());
    this.code = refusal.code().name();
  }

  /** Returns the reason. */
  public Refusal refusal() {
    return Refusal.of(Refusal.Code.named(code), requireNonNull(getMessage()));
  }
}
