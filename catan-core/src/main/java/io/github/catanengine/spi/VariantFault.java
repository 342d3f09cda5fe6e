package io.github.catanengine.spi;

import com.google.common.base.Throwables;
import java.util.Arrays;
import java.util.Optional;

/**
 * Names the variant whose code threw. It is never thrown itself: the engine lets the exception or
 * error through as it is, with one of these among its {@linkplain Throwable#getSuppressed
 * suppressed} ones.
 *
 * <p>An IllegalArgumentException with which a variant turns down its settings, a game or a line of
 * input is no fault, and has none.
 */
public final class VariantFault extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String variant;

  /** Makes the note that the variant of this name is at fault. */
  public VariantFault(String variant) {
    super("thrown by the variant " + variant, null, false, false);
    this.variant = variant;
  }

  /** Returns the note on something thrown or on one of its causes, if there is one. */
  public static Optional<VariantFault> in(Throwable thrown) {
    return Throwables.getCausalChain(thrown).stream()
        .flatMap(cause -> Arrays.stream(cause.getSuppressed()))
        .filter(VariantFault.class::isInstance)
        .map(VariantFault.class::cast)
        .findFirst();
  }

  /** Returns the variant's name. */
  public String variant() {
    return variant;
  }
}
