package io.github.catanengine.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class EstimateTest {
  @Test
  void aShareHasWilsonsInterval() {
    assertThat(Estimate.ofShare(50, 200)).hasToString("0.250 (0.195 to 0.314)");
    assertThat(Estimate.ofShare(0, 10)).hasToString("0.000 (0.000 to 0.278)");
    assertThat(Estimate.ofShare(10, 10)).hasToString("1.000 (0.722 to 1.000)");
    assertThat(Estimate.ofShare(0, 0)).hasToString("0.000 (0.000 to 1.000)");
    assertThatIllegalArgumentException().isThrownBy(() -> Estimate.ofShare(2, 1));
  }

  @Test
  void aMeanUsesTheSampleVariance() {
    // 1, 2, 3, 4 and 5 have the variance 2.5, so their mean has the standard error 0.707.
    assertThat(Estimate.ofMean(5, 15, 55)).hasToString("3.000 (1.614 to 4.386)");
    assertThat(Estimate.ofMean(1, 7, 49)).hasToString("7.000 (-Infinity to Infinity)");
  }
}
