package io.github.catanengine.variants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

/** A roll that is written as a sum, under the variants that change the dice. */
class SumsTest {
  @Test
  void aSumThatCannotComeUpIsRefused() {
    String start = "variant no-early-sevens\nturn red\n";

    assertThat(Games.onBeginnerBoard(start + "check refused red roll -> 7\nred roll -> 8").size())
        .isOne();
    assertThatThrownBy(() -> Games.onBeginnerBoard(start + "red roll -> 7"))
        .hasMessageContaining("'red roll -> 7' is refused: no-early-sevens");
  }

  @Test
  void theDiceDeckNeedsBothDiceButForTheOpeningRoll() {
    assertThat(Games.onBeginnerBoard("variant dice-deck\nred roll -> 8").size()).isOne();
    assertThatThrownBy(
            () -> Games.onBeginnerBoard("variant dice-deck\nturn red\ncheck refused red roll -> 8"))
        .hasMessageContaining("the single dice matter to dice-deck");
  }
}
