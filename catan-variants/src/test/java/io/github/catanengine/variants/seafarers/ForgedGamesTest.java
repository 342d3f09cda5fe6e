package io.github.catanengine.variants.seafarers;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.GameState;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.variants.Games;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** JSON cannot say what no game of Seafarers can come to. */
class ForgedGamesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "pirate":[{"hex":"g7"}] | "pirate":[{"hex":"d7"}] | the pirate is on one sea hex
          "pirate":[{"hex":"g7"}] | "pirate":[{"hex":"g6"},{"hex":"g7"}] | the pirate is on one sea hex
          "route-start":[{"corner":"a5.S"}] | "route-start":[] | a player's ships are one line
          """)
  void theFactThatItBreaksIsNamed(String truth, String lie, String fact) {
    GameState game =
        Games.play(
                """
                players red blue
                seed 1
                variant seafarers scenario=pirate-islands
                has red settlements a5.S
                has red ships a5.SW a4.SE
                turn red
                """)
            .state();
    GameJson json = GameJson.standard();
    String forged = json.write(game).replace(truth, lie);

    assertThatThrownBy(() -> json.readState(forged)).hasMessageContaining(fact);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cloth | (villages":\\[)(\\{.*?},) | $1$2$2 | the villages are the first ones
          cloth | (villages":\\[)\\{.*?}, | $1 | the villages are the first ones
          cloth | "bolts":5 | "bolts":6 | the villages are the first ones
          cloth | "number":11,"bolts" | "number":2,"bolts" | the villages are the first ones
          forgotten-tribe | (gifts[a-z-]*":\\[)(\\{.*?},) | $1$2$2 | some of the first ones
          """)
  void whatAScenarioKeepsFollowsFromItsSettings(
      String scenario, String truth, String lie, String fact) {
    GameJson json = GameJson.standard();
    GameState game = GameState.start(Games.config(4, "seafarers scenario=" + scenario, 1));
    String forged = json.write(game).replaceFirst(truth, lie);

    assertThatThrownBy(() -> json.readState(forged)).hasMessageContaining(fact);
  }
}
