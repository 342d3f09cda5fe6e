package io.github.catanengine.record;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.History;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SampleRecordsTest {
  static List<Path> records() throws IOException {
    return Samples.in("records");
  }

  @ParameterizedTest
  @MethodSource("records")
  void passesItsChecksAndIsWrittenAsAnEqualGame(Path record) throws IOException {
    History game = Workshop.reader().load(record);

    assertThat(Workshop.reader().parse(GameRecord.write(game))).isEqualTo(game);
  }

  /** The written files pin the seeded board and outcomes, and the spelling of every place. */
  @ParameterizedTest
  @ValueSource(strings = {"every-statement", "from-the-set-up"})
  void formatOneNeverChanges(String name) {
    History game = Workshop.reader().parse(Samples.text("records/format-1/" + name + ".game"));

    assertThat(Samples.statements(game))
        .isEqualTo(Samples.text("records/format-1/" + name + ".written.game"));
  }

  static List<Path> fuzzerSeeds() throws IOException {
    return Samples.in("fuzz/RecordFuzzer");
  }

  @ParameterizedTest
  @MethodSource("fuzzerSeeds")
  void theFuzzersLawsHoldForItsSeeds(Path seed) throws IOException {
    RecordFuzzer.fuzzerTestOneInput(Files.readAllBytes(seed));
  }
}
