package io.github.catanengine.variants.seafarers;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.record.RecordException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckLinesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pirate=c3        | has red chits 1          | pirate frame       | c3, not frame
          pirate=frame     | has red chits 1          | pirate c3          | frame, not c3
          pirate=frame     | has red chits 1          | chits red 2        | 1, not 2
          pirate=frame     | has red ships c3.E       | ships red 2        | 1, not 2
          scenario=wonders | has red wonder theater 2 | wonder red none    | theater 2, not none
          scenario=wonders | has red chits 1          | wonder red theater 0 | none, not theater 0
          scenario=cloth villages=c4.N:9:2,b4.N:5,c5.SE:10,e5.N:3 | has red bolts 1 | village c4.N 5 | 2, not 5
          """)
  void aFalseCheckGivesTheFact(String settings, String position, String check, String fact) {
    assertThatThrownBy(() -> Bay.play(settings, position + "\nturn red\ncheck " + check))
        .isInstanceOf(RecordException.class)
        .hasMessageEndingWith(fact);
  }
}
