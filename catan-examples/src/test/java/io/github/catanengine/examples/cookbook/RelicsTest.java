package io.github.catanengine.examples.cookbook;

import static io.github.catanengine.examples.cookbook.Games.onBeginnerBoard;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameState;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import org.junit.jupiter.api.Test;

class RelicsTest {
  @Test
  void aCityDrawsATokenThatDoesNotComeBack() {
    GameState game =
        onBeginnerBoard(
            """
        variant relics
        has red settlements a1.N c3.N
        has red cards 4 grain 6 ore
        turn red rolled
        red city a1.N
        check moves red dig=1
        red dig -> relic
        check points red 4
        red city c3.N
        """);

    Odds odds = game.outcomes(new Relics.Dig(game.player("red")));
    assertThat(odds.probability(Outcome.named("relic"))).isEqualTo(2 / 7.0);
  }
}
