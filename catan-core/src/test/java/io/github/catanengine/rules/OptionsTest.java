package io.github.catanengine.rules;

import static io.github.catanengine.actions.Refusal.Code.NOT_ALLOWED;
import static io.github.catanengine.fixtures.Scene.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Phase;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
  private static final String TRADER =
      "has red settlements c3.N; has red roads c3.NE c4.NW; has red development road-building; has red cards 9 brick 2 lumber 2 wool 3 grain 4 ore; has blue cards 1 ore; turn red rolled;";

  @Test
  void victoryPointsSetsTheWinningScore() {
    Scene.of(TRADER + "option victory-points=3")
        .play("red city c3.N")
        .awaits(Phase.MAIN, RED)
        .play("red settle c4.N")
        .awaits(Phase.GAME_OVER);
    Scene scene =
        Scene.of(
                "option victory-points=11; has red cities a1.N a2.N a3.N e4.S; has red knights 3; turn red")
            .awaits(Phase.ROLL, RED);
    assertThat(scene.game().winningScore(RED)).isEqualTo(11);
  }

  @Test
  void discardLimitSetsWhoIsSafe() {
    Scene.of(
            "option discard-limit=1; has red cards 1 ore; has blue cards 2 ore; has white cards 3 ore; turn red")
        .play("red roll -> 3 4")
        .tells(
            "red rolls 7",
            "blue must discard 1 card",
            "white must discard 1 card",
            "red must move the robber");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"red road c3.NW", "red settle c4.N", "red city c3.N", "red buy -> knight"})
  void withSeparatePhasesTheFirstPaymentEndsTheTurnsTrading(String purchase) {
    String trades = "red bank brick for ore; red offer brick for ore; blue offer ore for brick";
    Scene.of(TRADER).play(purchase).allows(trades);
    Scene.of(TRADER + "option phases=separate; players red blue")
        .play("red bank brick for wool")
        .allows(trades)
        .play(purchase)
        .refuses(trades, NOT_ALLOWED)
        .allows("red road b2.E")
        .play("red end; blue roll -> 1 1")
        .allows("blue offer ore for brick");
  }

  @Test
  void freeRoadsDoNotEndTheTrading() {
    Scene.of(TRADER + "option phases=separate")
        .play("red road-building; red road c3.NW; red road b2.E")
        .allows("red bank brick for ore");
  }

  @Test
  void withOptionalStealingAMoveWithoutAVictimIsAlwaysLegal() {
    Scene.of("option steal=optional; has blue settlements a1.N; has blue cards 1 ore; turn red")
        .play("red roll -> 3 4")
        .allows("red robber a1; red robber a1 blue");
  }

  @Test
  void playerTradesCanBeOff() {
    Scene.of(TRADER + "option player-trades=off")
        .refuses(
            "red offer brick for ore", NOT_ALLOWED, "trading between players is off in this game")
        .allows("red bank brick for ore");
  }

  @Test
  void theDefaultsAreTheOfficialRulesAndAllOptionsRoundTripAsWords() {
    assertThat(Options.standard().toMap())
        .hasToString(
            "{victory-points=10, discard-limit=7, first-player=roll, setup=draft, phases=combined, steal=required, player-trades=on}");
    Map<String, String> others =
        Map.of(
            "victory-points",
            "99",
            "discard-limit",
            "1",
            "first-player",
            "listed",
            "setup",
            "beginner",
            "phases",
            "separate",
            "steal",
            "optional",
            "player-trades",
            "off");
    others.forEach(
        (key, value) -> {
          Options changed = Options.standard().with(key.toUpperCase(Locale.ROOT), value);
          assertThat(changed.toMap()).containsEntry(key, value);
          assertThat(changed).isNotEqualTo(Options.standard());
        });
  }

  @ParameterizedTest
  @CsvSource({
    "victory-points, 2, from 3 to 99",
    "victory-points, 100, from 3 to 99",
    "victory-points, 99999999999999999999, from 3 to 99",
    "discard-limit, 0, from 1 up",
    "steal, maybe, 'valid: required, optional'",
    "victory-point, 5, did you mean 'victory-points'?"
  })
  void aWrongOptionSaysWhatIsValid(String key, String value, String hint) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Options.standard().with(key, value))
        .withMessageContaining(hint);
  }
}
