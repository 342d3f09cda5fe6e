package io.github.catanengine.variants.seafarers;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameConfig;
import io.github.catanengine.record.GameRecord;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ActionsTest {
  private static final GameConfig CONFIG = Bay.play("", "").state().config();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "red ship c3.E",
        "red sail c3.E to c3.NE",
        "red gold ore",
        "red pirate frame",
        "red pirate c3 blue",
        "red pirate c3 blue bolt",
        "red explore b3",
        "red gift",
        "red draw-harbor",
        "red place-harbor c2.E any",
        "red forfeit",
        "red rob",
        "red rob blue",
        "red attack",
        "red claim great-wall",
        "red wonder"
      })
  void anActionPrintsAsItsLineInARecord(String line) {
    assertThat(GameRecord.action(CONFIG, line)).hasToString(line);
  }
}
