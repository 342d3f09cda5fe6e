package io.github.catanengine.examples.cookbook;

import static io.github.catanengine.examples.cookbook.Games.onBeginnerBoard;

import org.junit.jupiter.api.Test;

class TwoRollsTest {
  @Test
  void bothRollsProduce() {
    onBeginnerBoard(
        """
        variant two-rolls
        has red settlements b2.N
        turn red
        red roll -> 3 3
        check moves red roll=1
        red roll -> 1 1
        check hand red 1 brick 1 wool
        check moves red end=1
        red end
        blue roll -> 2 3
        check moves blue roll=1
        """);
  }

  @Test
  void aSevenIsSettledBeforeTheSecond() {
    onBeginnerBoard(
        """
        variant two-rolls
        variant welfare
        turn red
        red roll -> 3 4
        check refused red roll
        red robber a1
        red roll -> 3 3
        check welfare blue 1
        red end
        """);
  }
}
