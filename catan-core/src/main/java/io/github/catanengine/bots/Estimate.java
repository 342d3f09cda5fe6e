package io.github.catanengine.bots;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A measured figure with its 95% confidence interval. Immutable, and equal by all three numbers.
 */
public final class Estimate {
  /** The standard normal distribution has 95% of its mass within this distance of 0. */
  private static final double Z = 1.959963984540054;

  private final double value;
  private final double low;
  private final double high;

  private Estimate(double value, double low, double high) {
    this.value = value;
    this.low = low;
    this.high = high;
  }

  /**
   * Returns the share of trials that were hits, with Wilson's score interval. Of no trials, it is 0
   * with the interval from 0 to 1.
   *
   * @throws IllegalArgumentException unless the hits are from 0 to the number of trials
   */
  public static Estimate ofShare(long hits, long trials) {
    checkArgument(hits >= 0 && hits <= trials, "there cannot be %s hits in %s", hits, trials);
    if (trials == 0) {
      return new Estimate(0, 0, 1);
    }
    double share = (double) hits / trials;
    double centre = (hits + Z * Z / 2) / (trials + Z * Z);
    double margin = Z * Math.sqrt(hits * (1 - share) + Z * Z / 4) / (trials + Z * Z);
    return new Estimate(
        share, hits == 0 ? 0 : centre - margin, hits == trials ? 1 : centre + margin);
  }

  /**
   * Returns the mean of some numbers, with the normal approximation's interval, which is too narrow
   * for fewer than about 30. Of fewer than two the interval is infinite, and of none the mean is 0.
   *
   * @throws IllegalArgumentException if the count or the sum of squares is negative
   */
  public static Estimate ofMean(long count, double sum, double sumOfSquares) {
    checkArgument(count >= 0, "there cannot be %s numbers", count);
    checkArgument(sumOfSquares >= 0, "squares cannot sum to %s", sumOfSquares);
    double mean = count == 0 ? 0 : sum / count;
    double margin =
        count < 2
            ? Double.POSITIVE_INFINITY
            : Z * Math.sqrt(Math.max(0, sumOfSquares - sum * mean) / (count - 1) / count);
    return new Estimate(mean, mean - margin, mean + margin);
  }

  /** Returns the figure as measured. */
  public double value() {
    return value;
  }

  /** Returns the lower end of the interval. */
  public double low() {
    return low;
  }

  /** Returns the upper end of the interval. */
  public double high() {
    return high;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Estimate that
        && Double.compare(value, that.value) == 0
        && Double.compare(low, that.low) == 0
        && Double.compare(high, that.high) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(value, low, high);
  }

  /** Returns the form {@code 0.250 (0.195 to 0.314)}. */
  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%.3f (%.3f to %.3f)", value, low, high);
  }
}
