package io.github.catanengine.examples.cookbook;

import static io.github.catanengine.examples.cookbook.Games.onBeginnerBoard;
import static io.github.catanengine.examples.cookbook.Games.play;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameState;
import io.github.catanengine.cards.DevelopmentCard;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CardTradesTest {
  @Test
  void aDealSwapsTheCardAndThePrice() {
    onBeginnerBoard(
        """
        variant card-trades
        has red development monopoly victory-point
        has blue cards 2 ore
        turn red rolled
        red sell victory-point to blue for 2 ore
        check refused red end
        blue deal
        check hand red 2 ore
        check hand blue none
        check points red 0
        check points blue 1
        """);
  }

  @Test
  void theBuyerPlaysItInTheirOwnTurn() {
    onBeginnerBoard(
        """
        variant card-trades
        has red development monopoly victory-point
        has blue cards 2 ore
        turn red rolled
        red sell monopoly to blue for 2 ore
        blue deal
        check refused red monopoly ore
        red end
        blue monopoly ore
        check hand blue 2 ore
        """);
  }

  @Test
  void aBuyerWhoCannotPayIsStillAsked() {
    onBeginnerBoard(
        """
        variant card-trades
        has red development monopoly victory-point
        has blue cards 2 ore
        turn red rolled
        red sell monopoly to white for 1 ore
        check moves white no-deal=1
        white no-deal
        red monopoly ore
        """);
  }

  @Test
  void anOfferNeedsTheCardAnOpponentAndAPrice() {
    onBeginnerBoard(
        """
        variant card-trades
        has red development monopoly victory-point
        has blue cards 2 ore
        turn red rolled
        check refused red sell knight to blue for 1 ore
        check refused red sell monopoly to red for 1 ore
        check refused red sell monopoly to blue for none
        """);
  }

  @Test
  void aTurnHasThreeOffers() {
    onBeginnerBoard(
        """
        variant card-trades
        has red development monopoly victory-point
        has blue cards 2 ore
        turn red rolled
        red sell monopoly to blue for 1 ore
        blue no-deal
        red sell monopoly to blue for 1 ore
        blue no-deal
        red sell monopoly to blue for 1 ore
        blue no-deal
        check refused red sell monopoly to blue for 1 ore
        """);
  }

  @Test
  void samplesGiveTheSellerTheCardOnOffer() {
    GameState game =
        onBeginnerBoard(
            """
        variant card-trades
        has red development monopoly victory-point
        has blue cards 2 ore
        turn red rolled
        red sell monopoly to blue for 1 ore
        """);

    Random random = new Random(1);
    for (int i = 0; i < 20; i++) {
      GameState sample = game.view(game.player("blue")).sample(random);
      assertThat(sample.developmentCards(game.player("red"))).contains(DevelopmentCard.MONOPOLY);
    }
  }

  @Test
  void notInAPairedTurn() {
    play(
        """
        players red blue white orange green
        variant card-trades
        variant five-six
        seed 1
        has orange development knight
        turn red rolled
        red end
        check refused orange sell knight to blue for 1 ore
        """);
  }
}
