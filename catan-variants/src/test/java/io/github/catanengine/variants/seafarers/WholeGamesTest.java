package io.github.catanengine.variants.seafarers;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.checker.CheckReport;
import io.github.catanengine.checker.VariantChecker;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each scenario on its own map, from the first action to a win. */
@Tag("whole-games")
class WholeGamesTest {
  static List<Scenario> scenarios() {
    return Scenarios.ALL;
  }

  @ParameterizedTest
  @MethodSource("scenarios")
  void theCheckerFindsNoFault(Scenario scenario) {
    CheckReport report =
        VariantChecker.of(Seafarers.of(scenario))
            .games(Integer.getInteger("checker.scale", 1))
            .players(3)
            .stepCap(600)
            .unfinishedShare(1)
            .thorough(false)
            .comparisonGames(0)
            .verify();
    assertThat(report.skippedLaws()).isEmpty();
  }
}
