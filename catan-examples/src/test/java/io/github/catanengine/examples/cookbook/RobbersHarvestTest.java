package io.github.catanengine.examples.cookbook;

import static io.github.catanengine.examples.cookbook.Games.onBeginnerBoard;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameState;
import io.github.catanengine.board.Hex;
import org.junit.jupiter.api.Test;

class RobbersHarvestTest {
  @Test
  void takesTheResourceFromTheBankInsteadOfStealing() {
    GameState game =
        onBeginnerBoard(
            """
        variant robbers-harvest
        has blue settlements d3.S
        has blue cards 1 wool
        turn red
        check refused red harvest d3 ore
        red roll -> 3 4
        check refused red harvest d3 wool
        red harvest d3 ore
        check hand red 1 ore
        check hand blue 1 wool
        check moves red end=1
        """);

    assertThat(game.robber()).isEqualTo(Hex.parse("d3"));
  }

  @Test
  void followsAKnightButNeedsAnotherHexAndACardInTheBank() {
    onBeginnerBoard(
        """
        variant robbers-harvest
        robber d3
        has red development knight
        has blue cards 19 wool
        turn red
        red knight
        check refused red harvest d3 ore
        check refused red harvest b3 wool
        red harvest a1 ore
        check moves red roll=1
        """);
  }

  @Test
  void keepsOffTheHexesThatTheFriendlyRobberSpares() {
    onBeginnerBoard(
        """
        variant robbers-harvest
        variant friendly-robber
        has blue settlements d3.S
        has white cities a1.N a3.N
        turn red
        red roll -> 3 4
        check refused red harvest d3 ore
        red harvest a1 ore
        """);
  }
}
