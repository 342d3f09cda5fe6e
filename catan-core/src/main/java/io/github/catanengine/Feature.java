package io.github.catanengine;

import io.github.catanengine.internal.text.ValueStyle;
import java.util.List;
import org.immutables.value.Value;

/**
 * A named run of cells in an {@linkplain ObservationIndex observation}. It is an array of any
 * number of dimensions, laid out with the last one changing fastest.
 */
@Value.Immutable
@ValueStyle
public abstract class Feature {
  Feature() {}

  /** Returns the name, which is unique in its index. */
  public abstract String name();

  /** Returns where its first cell is in an observation. */
  public abstract int offset();

  /**
   * Returns the labels along each dimension. A single number has no dimension. The viewer is
   * labelled {@code +0}, the next player clockwise {@code +1}, and so on.
   */
  public abstract List<List<String>> labels();

  /** Returns the length of each dimension. */
  public final List<Integer> shape() {
    return labels().stream().map(List::size).toList();
  }

  /** Returns how many cells it has. */
  public final int size() {
    return shape().stream().reduce(1, Math::multiplyExact);
  }

  @Override
  public final String toString() {
    return name() + shape();
  }
}
