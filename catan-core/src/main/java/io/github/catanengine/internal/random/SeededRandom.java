package io.github.catanengine.internal.random;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.random.RandomGenerator;

/**
 * SplitMix64 over a scrambled seed, so that neighbouring seeds give unrelated streams. The n-th
 * number needs no earlier one, which lets a game's whole state of chance be a seed and a count.
 */
public final class SeededRandom implements RandomGenerator {
  private static final long STEP = 0x9E3779B97F4A7C15L;

  private final long seed;
  private long count;

  private SeededRandom(long seed) {
    this.seed = seed;
  }

  /** Returns the stream of a seed for one purpose, unrelated to its streams for others. */
  public static SeededRandom of(long seed, String purpose) {
    return new SeededRandom(derive(~seed, purpose.hashCode()));
  }

  /** Returns the n-th of the numbers that a seed stands for. It can serve as a seed in turn. */
  public static long derive(long seed, long n) {
    return mix(mix(seed) + n * STEP);
  }

  /** Returns the n-th number of a seed, scaled to below a bound with a bias under 2^-32. */
  public static int draw(long seed, long n, int bound) {
    return (int) Math.multiplyHigh(derive(seed, n) >>> 1, 2L * bound);
  }

  /** Scrambles bits, one to one. */
  public static long mix(long bits) {
    long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }

  @Override
  public long nextLong() {
    return derive(seed, ++count);
  }

  @Override
  public int nextInt(int bound) {
    checkArgument(bound > 0, "the bound must be positive, not %s", bound);
    return draw(seed, ++count, bound);
  }

  @Override
  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1.0p-53;
  }
}
