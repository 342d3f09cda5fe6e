package io.github.catanengine.hidden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** Compares seeded samples with exact weights. */
final class Frequencies {
  private Frequencies() {}

  /** Asserts that nothing else comes up, and that each share is within 4.5 standard errors. */
  static <T> void assertMatch(
      Map<T, Double> weights, int samples, Function<RandomGenerator, T> draw) {
    RandomGenerator random = new SplittableRandom(1);
    Map<T, Integer> counts = new HashMap<>();
    for (int i = 0; i < samples; i++) {
      counts.merge(draw.apply(random), 1, Integer::sum);
    }
    assertThat(weights.keySet()).containsAll(counts.keySet());
    double total = weights.values().stream().mapToDouble(Double::doubleValue).sum();
    weights.forEach(
        (value, weight) -> {
          double p = weight / total;
          assertThat(counts.getOrDefault(value, 0) / (double) samples)
              .as("the share of %s", value)
              .isCloseTo(p, within(4.5 * Math.sqrt(p * (1 - p) / samples) + 1.0 / samples));
        });
  }
}
