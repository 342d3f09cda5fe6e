package io.github.catanengine.examples.cookbook;

import static io.github.catanengine.examples.cookbook.Games.onBeginnerBoard;
import static io.github.catanengine.examples.cookbook.Games.play;

import org.junit.jupiter.api.Test;

class WelfareTest {
  @Test
  void aRollThatPaysNothingEarnsAToken() {
    onBeginnerBoard(
        """
        variant welfare
        has red settlements b2.N
        turn red
        red roll -> 3 3
        check welfare red 0
        check welfare blue 1
        """);
  }

  @Test
  void aSevenEarnsNone() {
    onBeginnerBoard(
        """
        variant welfare
        turn red
        red roll -> 3 4
        red robber a1
        check welfare blue 0
        """);
  }

  @Test
  void theRobberAndAnEmptyBankPayNothingToo() {
    onBeginnerBoard(
        """
        variant welfare
        robber b2
        has red settlements b2.N
        has blue settlements e4.S
        has white cards 19 grain
        turn red
        red roll -> 3 3
        check welfare red 1
        check welfare blue 1
        """);
  }

  @Test
  void aResourceCostsAsManyTokensAsThePointsThatShow() {
    onBeginnerBoard(
        """
        variant welfare
        has red settlements b2.N e4.S
        has red development victory-point
        has red welfare 3
        has blue cards 19 wool
        turn red rolled
        check refused red redeem wool
        check moves red end=1 redeem=4
        red redeem ore
        check hand red 1 ore
        check welfare red 1
        check refused red redeem ore
        """);
  }

  @Test
  void notInASpecialBuild() {
    play(
        """
        players red blue white orange green
        variant welfare
        variant five-six turns=special-build
        seed 1
        has blue settlements c3.N
        has blue welfare 5
        turn red rolled
        red end
        check moves blue end=1
        check refused blue redeem ore
        """);
  }

  @Test
  void butInAPairedTurn() {
    play(
        """
        players red blue white orange green
        variant welfare
        variant five-six
        seed 1
        has orange settlements c3.N
        has orange welfare 5
        turn red rolled
        red end
        orange redeem ore
        check welfare orange 4
        """);
  }

  @Test
  void notOnceAPurchaseHasEndedTheTrading() {
    onBeginnerBoard(
        """
        variant welfare
        option phases=separate
        has red settlements b2.N
        has red cards 1 brick 1 lumber
        has red welfare 1
        turn red rolled
        red road b2.NE
        check refused red redeem ore
        """);
  }
}
