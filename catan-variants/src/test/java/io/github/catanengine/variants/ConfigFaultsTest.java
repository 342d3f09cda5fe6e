package io.github.catanengine.variants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.catanengine.record.RecordException;
import io.github.catanengine.spi.ConfigException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A header's fault has its subject as a type, which leads to the line. A semicolon ends a line. */
class ConfigFaultsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          seed 1;players a b c d e                                | 3 | SEATS           | 5 []
          players a b;variant five-six;seed 1                     | 2 | SEATS           | 2 [five-six]
          players a kick;variant soccer-field;seed 1              | 2 | PLAYER_NAME     | kick []
          option setup=beginner;players a b;seed 1                | 2 | OPTION          | setup []
          players a b c d e;board beginner;variant five-six       | 4 | BOARD           | [five-six]
          players a b;variant supply;variant soccer-field;board beginner | 4 | MISSING_SEED | [soccer-field]
          players a b;variant soccer                              | 3 | UNKNOWN_VARIANT | soccer []
          players a b;variant dice-deck left=99                   | 3 | VARIANT         | [dice-deck]
          players a b;variant supply;variant soccer-field hex=c3;board beginner | 4 | VARIANT | [soccer-field]
          """)
  void namesItsSubjectAndLine(
      String header, int line, ConfigException.Subject subject, String facts) {
    RecordException error =
        catchThrowableOfType(RecordException.class, () -> Games.play(header.replace(';', '\n')));
    ConfigException fault = (ConfigException) error.getCause();
    String given =
        fault.players().isPresent() ? "" + fault.players().getAsInt() : fault.word().orElse("");

    assertThat(error.line()).hasValue(line);
    assertThat(fault.subject()).isEqualTo(subject);
    assertThat((given + " " + fault.variants()).strip()).isEqualTo(facts);
  }
}
