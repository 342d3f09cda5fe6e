package io.github.catanengine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.catanengine.internal.position.Violation;
import java.util.List;

/** Thrown for a {@link Position} that breaks the rules. */
public final class InvalidPositionException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final ImmutableList<String> violations;
  private final transient List<Violation> details;

  InvalidPositionException(List<Violation> details) {
    super(String.join("; ", Lists.transform(details, Violation::reason)));
    this.violations = ImmutableList.copyOf(Lists.transform(details, Violation::reason));
    this.details = List.copyOf(details);
  }

  /** Returns the violations with their subjects, which do not survive serialization. */
  List<Violation> details() {
    return details;
  }

  /** Returns a sentence for each thing that is wrong. */
  public List<String> violations() {
    return violations;
  }
}
