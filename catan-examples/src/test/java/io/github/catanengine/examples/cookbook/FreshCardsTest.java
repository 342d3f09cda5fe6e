package io.github.catanengine.examples.cookbook;

import static io.github.catanengine.examples.cookbook.Games.onBeginnerBoard;
import static io.github.catanengine.examples.cookbook.Games.play;

import org.junit.jupiter.api.Test;

class FreshCardsTest {
  @Test
  void aCardIsPlayedAsSoonAsItIsBought() {
    onBeginnerBoard(
        """
        variant fresh-cards
        has red cards 1 wool 1 grain 1 ore
        turn red rolled
        red buy -> monopoly
        check moves red end=1 monopoly=5
        red monopoly ore
        """);
  }

  @Test
  void butStillOneATurn() {
    onBeginnerBoard(
        """
        variant fresh-cards
        has red new-development knight monopoly
        turn red rolled
        red monopoly ore
        check moves red end=1
        check refused red knight
        """);
  }

  @Test
  void andNoneInASpecialBuild() {
    play(
        """
        players red blue white orange green
        variant fresh-cards
        variant five-six turns=special-build
        seed 1
        has blue cards 1 wool 1 grain 1 ore
        turn red rolled
        red end
        blue buy -> knight
        check moves blue end=1
        """);
  }
}
