package io.github.catanengine.examples.cookbook;

import static io.github.catanengine.examples.cookbook.Games.onBeginnerBoard;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameState;
import io.github.catanengine.variants.soccer.SoccerField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TwoAndTwelveTest {
  @ParameterizedTest
  @CsvSource({"1 1, 1 wool, 1 grain", "6 6, 1 wool, 1 grain", "2 3, none, none"})
  void eitherNumberProducesBoth(String dice, String onTheTwo, String onTheTwelve) {
    onBeginnerBoard(
        """
        variant two-and-twelve
        has red settlements a2.N
        has blue settlements b1.NW
        turn red
        red roll -> %s
        check hand red %s
        check hand blue %s
        """
            .formatted(dice, onTheTwo, onTheTwelve));
  }

  @Test
  void theRobberBlocksItsHexAlone() {
    onBeginnerBoard(
        """
        variant two-and-twelve
        robber a2
        has red settlements a2.N
        has blue settlements b1.NW
        turn red
        red roll -> 6 6
        check hand red none
        check hand blue 1 grain
        """);
  }

  @Test
  void aTwelveStartsTheMatchOnTheTwoAndWelfareCountsBothAsOneRoll() {
    GameState game =
        onBeginnerBoard(
            """
        variant two-and-twelve
        variant soccer-field hex=a2
        variant welfare
        has red settlements a2.N
        has blue settlements b1.NW
        turn red
        red roll -> 6 6
        check hand blue 1 grain
        check welfare blue 0
        check welfare white 1
        """);

    assertThat(game.phase()).isEqualTo(SoccerField.KICKS);
  }

  @Test
  void whomTheOtherNumberPaysEarnsNoWelfare() {
    onBeginnerBoard(
        """
        variant two-and-twelve
        variant welfare
        has red settlements a2.N
        turn red
        red roll -> 6 6
        check welfare red 0
        check welfare blue 1
        """);
  }
}
