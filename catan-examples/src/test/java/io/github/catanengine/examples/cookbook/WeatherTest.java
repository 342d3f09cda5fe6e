package io.github.catanengine.examples.cookbook;

import static io.github.catanengine.examples.cookbook.Games.onBeginnerBoard;

import org.junit.jupiter.api.Test;

class WeatherTest {
  @Test
  void theCardComesBeforeProductionAndSpoilsOneResource() {
    onBeginnerBoard(
        """
        variant weather
        has red settlements b2.N
        has blue settlements e4.S
        turn red
        red roll -> 3 3
        check hand blue none
        red forecast -> brick
        check hand red none
        check hand blue 1 grain
        red end
        blue roll -> 3 3
        check refused blue forecast -> brick
        blue forecast -> ore
        check hand red 1 brick
        """);
  }

  @Test
  void eachOfTwoRollsHasItsOwn() {
    onBeginnerBoard(
        """
        variant weather
        variant two-rolls
        has red settlements b2.N
        turn red
        red roll -> 3 3
        red forecast -> brick
        red roll -> 3 3
        red forecast -> ore
        check hand red 1 brick
        """);
  }
}
