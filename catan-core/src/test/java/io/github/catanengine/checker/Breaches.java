package io.github.catanengine.checker;

import static io.github.catanengine.checker.HouseRule.briefly;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.spi.Rules;
import java.util.function.Consumer;

/** Asserts that a variant breaks one law, and that the record given for it breaks it again. */
final class Breaches {
  private Breaches() {}

  @CanIgnoreReturnValue
  static Failure breaks(Law law, String message, Consumer<Rules> define) {
    return breaks(law, message, briefly(HouseRule.of(define)));
  }

  @CanIgnoreReturnValue
  static Failure breaks(Law law, String message, VariantChecker checker) {
    CheckReport report = checker.run();

    assertThat(report.failures()).as("%s", report).extracting(Failure::law).containsExactly(law);
    Failure failure = report.failures().get(0);
    assertThat(failure.message()).contains(message);
    assertThat(failure.record()).contains("# broken law " + law + ": ").doesNotContain("# saved");
    assertThat(failure.record().lines().count()).as(failure.record()).isLessThan(100);
    assertThat(checker.replay(failure.record()).map(Failure::law))
        .as(failure.record())
        .contains(law);
    assertThat(report.toString()).contains("FAILED", failure.toString(), failure.record());
    return failure;
  }
}
