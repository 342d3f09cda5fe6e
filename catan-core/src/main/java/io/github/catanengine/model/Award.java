package io.github.catanengine.model;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.internal.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * A card that goes to whoever leads in some measure. Its holder keeps it while qualified and not
 * beaten; otherwise a sole qualified leader takes it; otherwise nobody holds it.
 *
 * <p>Variants may add awards. Awards are equal when name and numbers are.
 */
public final class Award {
  /** Two points for a road length of at least five. */
  public static final Award LONGEST_ROAD = of("longest-road", 2, 5);

  /** Two points for at least three played knights. */
  public static final Award LARGEST_ARMY = of("largest-army", 2, 3);

  private final String name;
  private final int points;
  private final int minimum;

  private Award(String name, int points, int minimum) {
    this.name = Words.checkName(name);
    this.points = points;
    this.minimum = minimum;
  }

  /**
   * Returns an award.
   *
   * @param points what it is worth, from -99 to 99
   * @param minimum the least measure that qualifies
   * @throws IllegalArgumentException if the name is malformed or the points are out of range
   */
  public static Award of(String name, int points, int minimum) {
    checkArgument(points >= -99 && points <= 99, "an award is worth -99 to 99 points");
    return new Award(name, points, minimum);
  }

  /** Returns the name that records use. */
  public String name() {
    return name;
  }

  /** Returns what it is worth to its holder. */
  public int points() {
    return points;
  }

  /** Returns the least measure that qualifies. */
  public int minimum() {
    return minimum;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Award that
        && name.equals(that.name)
        && points == that.points
        && minimum == that.minimum;
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
