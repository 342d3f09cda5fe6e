package io.github.catanengine.examples.cookbook;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.checker.VariantChecker;
import io.github.catanengine.model.Phase;
import io.github.catanengine.record.RecordReader;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.variants.knights.actions.PlaySpy;
import io.github.catanengine.variants.knights.model.Counters;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The cookbook's rules under Cities &amp; Knights. */
class WithKnightsTest {
  private static GameState play(String players, String rule, String lines) {
    String header = "catan 1;players %s;variant cities-and-knights;variant %s;board beginner;";
    return RecordReader.standard()
        .withVariants(Games.VARIANTS)
        .parse((header.formatted(players, rule) + lines).replace(';', '\n'))
        .state();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "teams, exile, face-down-numbers, relics, third-round, two-rolls",
        "neutrals, robbers-harvest, two-and-twelve, weather, welfare"
      })
  @Tag("long")
  void passesTheChecker(String names) {
    List<Variant> variants =
        Splitter.on(", ")
            .splitToStream("cities-and-knights, " + names)
            .map(Games.VARIANTS::parse)
            .toList();

    VariantChecker.of(variants)
        .games(1)
        .stepCap(600)
        .unfinishedShare(1)
        .comparisonGames(0)
        .verify();
  }

  @Test
  void bothNumbersOfOneRollRuleOutAnAqueduct() {
    GameState game =
        play(
            "red blue",
            "two-and-twelve",
            """
            has red settlements b1.NW; has red improvements 3 science; has blue improvements 3 science
            turn red; red roll -> 1 1; red event -> ship
            """);

    assertThat(game.awaited()).containsExactly(game.player("blue"));
  }

  @Test
  void eachOfTwoRollsHasItsEventDie() {
    GameState game =
        play(
            "red blue",
            "two-rolls",
            "turn red; red roll -> 1 1; red event -> ship; red roll -> 1 1; red event -> ship");

    assertThat(game.count(Counters.BARBARIANS)).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"exile", "robbers-harvest"})
  void anIdleRobberAsksNothing(String rule) {
    assertThat(play("red blue", rule, "turn red; red roll -> 3 4; red event -> ship").phase())
        .isEqualTo(Phase.MAIN);
  }

  @Test
  void noCardIsPlayedOnANeutral() {
    GameState game = play("red blue", "neutrals", "has red progress spy; turn red rolled");

    assertThat(game.check(PlaySpy.of(game.player("red"), game.neutrals().get(0))))
        .map(Refusal::code)
        .contains(Refusal.Code.UNKNOWN_PLAYER);
  }
}
