package io.github.catanengine.actions;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Thrown when an action is applied that the rules refuse. The game has not changed. */
public final class RefusedException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final String code;
  private final transient @Nullable Refusal refusal;

  /** Makes the exception, with the refusal's sentence as its message. */
  public RefusedException(Refusal refusal) {
    super(refusal.message());
    this.code = refusal.code().name();
    this.refusal = refusal;
  }

  /** Returns the reason. Serialization keeps only its code and its English. */
  public Refusal refusal() {
    return refusal != null
        ? refusal
        : Refusal.of(Refusal.Code.named(code), requireNonNull(getMessage()));
  }
}
