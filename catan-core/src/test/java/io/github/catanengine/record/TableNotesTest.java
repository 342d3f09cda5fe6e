package io.github.catanengine.record;

import static io.github.catanengine.record.Samples.HEADER;
import static io.github.catanengine.record.Samples.fault;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.GameConfig;
import io.github.catanengine.History;
import io.github.catanengine.actions.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What people note at a table: sums, counts, and a game taken over in the middle of a turn. */
class TableNotesTest {
  private static final String TRADING = HEADER + "has red cards 4 wool 2 ore\nturn red rolled\n";

  @ParameterizedTest
  @ValueSource(ints = {2, 7, 8, 12})
  void aSumStandsForTwoDice(int sum) {
    for (String start : new String[] {HEADER, HEADER + "turn red\n"}) {
      History game = GameRecord.parse(start + "red roll -> " + sum);

      assertThat(game.outcomes().get(0).orElseThrow().faces()).hasSize(2);
      assertThat(game.outcomes().get(0).orElseThrow().total()).isEqualTo(sum);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"4 wool for 1 ore", "4 sheep for ore", "wool for 1 ore"})
  void theRightCountsChangeNothing(String trade) {
    assertThat(GameRecord.parse(TRADING + "red bank " + trade))
        .isEqualTo(GameRecord.parse(TRADING + "red bank wool for ore"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"3 wool for 1 ore", "8 wool for 2 ore", "wool for 2 ore", "2 ore for wool"})
  void otherCountsAreRefusedByTheRate(String trade) {
    RecordException fault = fault(TRADING + "red bank " + trade);

    assertThat(fault.reason()).startsWith("'red bank " + trade + "' is refused").contains("4:1");
    assertThat(fault.refusal().map(Refusal::code)).contains(Refusal.Code.WRONG_CARDS);
    assertThat(GameRecord.parse(TRADING + "check refused red bank " + trade).size()).isZero();
  }

  @Test
  void theTurnMattersBeforeTheRate() {
    assertThat(fault(TRADING + "blue bank 2 wool for ore").refusal().map(Refusal::code))
        .contains(Refusal.Code.NOT_YOUR_TURN);
  }

  @Test
  void countsThatNoRateCanTestAreNotDropped() {
    GameConfig config = GameRecord.parse(TRADING).state().config();

    assertThatThrownBy(() -> GameRecord.action(config, "red bank 2 wool for 1 ore"))
        .hasMessageContaining("without a count");
  }

  @Test
  void newCardsAreWrittenApartFromOlderOnes() {
    String cards = "has red development knight\nhas red new-development knight monopoly\n";
    History game =
        GameRecord.parse(
            HEADER + cards + "turn red rolled\ncheck refused red monopoly ore\nred knight");

    assertThat(GameRecord.write(game)).contains(cards);
  }

  @Test
  void aPlayerMayBeNamedNewDevelopment() {
    String record = HEADER + "has red new-development knight\nturn red rolled\nred end";

    assertThat(GameRecord.parse(record.replace("red", "new-development")).size()).isOne();
  }
}
