package io.github.catanengine;

import com.google.common.collect.ImmutableList;
import java.util.List;

/** Thrown for a {@link Position} that breaks the rules. */
public final class InvalidPositionException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final ImmutableList<String> violations;

  InvalidPositionException(List<String> violations) {
    super(String.join("; ", violations));
    this.violations = ImmutableList.copyOf(violations);
  }

  /** Returns a sentence for each thing that is wrong. */
  public List<String> violations() {
    return violations;
  }
}
