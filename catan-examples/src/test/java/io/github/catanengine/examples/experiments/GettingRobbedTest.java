package io.github.catanengine.examples.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.examples.experiments.GettingRobbed.Fate;
import io.github.catanengine.examples.experiments.GettingRobbed.Pair;
import java.util.List;
import org.junit.jupiter.api.Test;

class GettingRobbedTest {
  @Test
  void withTheSameDiceASmallHandIsMostlyJustOneCardPoorer() {
    assertThat(GettingRobbed.pairs(2, 8))
        .filteredOn(pair -> pair.spared().cards() - pair.robbed().cards() == 1)
        .hasSizeGreaterThan(4);
  }

  @Test
  void theIntervalIsThatOfTheDifferences() {
    List<Pair> pairs =
        List.of(
            new Pair(new Fate(3, 0), new Fate(4, 0)), new Pair(new Fate(9, 0), new Fate(10, 0)));
    assertThat(GettingRobbed.gain(pairs, Fate::cards)).hasToString("-1.000 (-1.000 to -1.000)");
  }
}
