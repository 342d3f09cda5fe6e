package io.github.catanengine.variants.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Runs the fuzzers' targets on a few inputs, so that they keep reaching what they are for. */
@Tag("whole-games")
class FuzzersTest {
  private static Stream<Bytes> inputs(int count, int length) {
    Random random = new Random(1);
    return Stream.generate(
            () -> {
              byte[] input = new byte[length];
              random.nextBytes(input);
              return new Bytes(input);
            })
        .limit(count);
  }

  @Test
  void theRulesFuzzerGetsOnWithItsGames() {
    assertThat(inputs(12, 80).mapToInt(RulesFuzzer::play).sum()).isGreaterThan(200);
  }

  @Test
  void someForgeriesAreReadAndSomeRefused() {
    assertThat(inputs(60, 8).map(ForgedJsonFuzzer::forge).map(VariantJsonFuzzer::accepts))
        .contains(true, false);
  }
}
