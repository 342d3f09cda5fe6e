package io.github.catanengine.hidden;

import static io.github.catanengine.cards.DevelopmentCard.KNIGHT;
import static io.github.catanengine.cards.DevelopmentCard.VICTORY_POINT;
import static io.github.catanengine.cards.Resource.BRICK;
import static io.github.catanengine.cards.Resource.GRAIN;
import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.cards.Resource.WOOL;
import static io.github.catanengine.hidden.Tables.BLUE;
import static io.github.catanengine.hidden.Tables.RED;
import static io.github.catanengine.hidden.Tables.WHITE;
import static java.util.Collections.frequency;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.math.LongMath;
import io.github.catanengine.GameState;
import io.github.catanengine.PlayerView;
import io.github.catanengine.Position;
import io.github.catanengine.actions.BuildSettlement;
import io.github.catanengine.actions.BuyCard;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Player;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SamplingTest {
  private static double choose(int from, int chosen) {
    return (double) LongMath.binomial(from, chosen);
  }

  private static int pointCards(GameState game, Player player) {
    return frequency(game.developmentCards(player), VICTORY_POINT);
  }

  /** Blue and white each hold half of all wool and ore, and blue has offered some wool. */
  private static void assertWoolFitsAnOffer(int each, int offered, int samples) {
    GameState game =
        Tables.position(10)
            .cards(BLUE, Cards.of(each, WOOL))
            .cards(WHITE, Cards.of(each, ORE))
            .afterRoll(RED)
            .build();
    if (offered > 0) {
      game = game.apply(Offer.of(BLUE, Cards.of(offered, WOOL), Cards.of(BRICK))).state();
    }
    Map<Integer, Double> exact = new HashMap<>();
    for (int wool = offered; wool <= each; wool++) {
      exact.put(wool, choose(each, wool) * choose(each, each - wool));
    }
    PlayerView view = game.view(RED);
    Frequencies.assertMatch(exact, samples, random -> view.sample(random).count(BLUE, WOOL));
  }

  @Test
  void handsAreAShuffleOfTheUnseenCards() {
    assertWoolFitsAnOffer(4, 0, 10_000);
  }

  @Test
  void anOfferRulesHandsOutWithoutFavouringAny() {
    assertWoolFitsAnOffer(4, 2, 10_000);
  }

  @Test
  void aHugeOfferStillGivesTheRightOdds() {
    assertWoolFitsAnOffer(19, 12, 1_000);
  }

  @Test
  void offersThatLeaveOneDealGetIt() {
    GameState game =
        Tables.position(10)
            .cards(BLUE, Cards.of(19, WOOL))
            .cards(WHITE, Cards.of(19, ORE))
            .afterRoll(RED)
            .build()
            .apply(Offer.of(BLUE, Cards.of(19, WOOL), Cards.of(BRICK)))
            .state();
    assertThat(Tables.hands(game.view(RED).sample(new SplittableRandom(1))))
        .isEqualTo(Tables.hands(game));
  }

  @Test
  void developmentCardsComeFromAllThatAreUnseen() {
    PlayerView view =
        Tables.position(10)
            .developmentCards(RED, VICTORY_POINT, VICTORY_POINT)
            .played(WHITE, 2, KNIGHT)
            .developmentCards(BLUE, KNIGHT)
            .build()
            .view(RED);
    Map<String, Double> unseen =
        Map.of(
            "knight",
            12.,
            "victory-point",
            3.,
            "road-building",
            2.,
            "year-of-plenty",
            2.,
            "monopoly",
            2.);
    Frequencies.assertMatch(
        unseen, 10_000, random -> view.sample(random).developmentCards(BLUE).get(0).name());
  }

  @Test
  void anyOfTheCardsMayBeTheOneBoughtThisTurn() {
    PlayerView view =
        Tables.position(10)
            .developmentCards(BLUE, KNIGHT)
            .cards(BLUE, Cards.of(WOOL, GRAIN, ORE))
            .afterRoll(BLUE)
            .build()
            .apply(BuyCard.of(BLUE))
            .state()
            .view(RED);
    Frequencies.assertMatch(
        Map.of(true, 14., false, 11.), 10_000, random -> view.sample(random).canPlay(BLUE, KNIGHT));
  }

  private static Position nearlyWon() {
    return Tables.position(3)
        .place(BLUE, Piece.SETTLEMENT, Corner.parse("c3.N"))
        .place(WHITE, Piece.CITY, Corner.parse("e4.N"))
        .developmentCards(BLUE, KNIGHT, KNIGHT, KNIGHT)
        .developmentCards(WHITE, KNIGHT, KNIGHT);
  }

  private static void assertPointCards(GameState game, int mostForBlue, int mostForWhite) {
    Map<List<Integer>, Double> exact = new HashMap<>();
    for (int blue = 0; blue <= mostForBlue; blue++) {
      for (int white = 0; white <= mostForWhite; white++) {
        exact.put(
            List.of(blue, white),
            choose(3, blue) * choose(2, white) * choose(20, 5 - blue - white));
      }
    }
    PlayerView view = game.view(RED);
    Frequencies.assertMatch(
        exact,
        10_000,
        random -> {
          GameState sample = view.sample(random);
          return List.of(pointCards(sample, BLUE), pointCards(sample, WHITE));
        });
  }

  @Test
  void thePlayerOnTurnHasNotWon() {
    assertPointCards(nearlyWon().beforeRoll(BLUE).build(), 1, 2);
  }

  @Test
  void nobodyWouldHaveWonOnTheirLastTurn() {
    assertPointCards(Tables.pass(Tables.pass(nearlyWon().beforeRoll(BLUE).build())), 1, 0);
  }

  @Test
  void aSampledOpponentWithEnoughPointsWinsWhenTheirTurnBegins() {
    PlayerView view = nearlyWon().beforeRoll(BLUE).build().view(RED);
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 50; i++) {
      GameState sample = view.sample(random);
      assertThat(Tables.pass(sample).winner().isPresent()).isEqualTo(sample.points(WHITE) >= 3);
    }
  }

  @Test
  void theOnlyDealWithoutAWinIsFound() {
    PlayerView view =
        Tables.position(3)
            .place(BLUE, Piece.CITY, Corner.parse("c3.N"))
            .developmentCards(BLUE, nCopies(14, KNIGHT).toArray(new DevelopmentCard[0]))
            .developmentCards(
                BLUE, DevelopmentCard.BASE.subList(2, 5).toArray(new DevelopmentCard[0]))
            .developmentCards(
                BLUE, DevelopmentCard.BASE.subList(2, 5).toArray(new DevelopmentCard[0]))
            .beforeRoll(BLUE)
            .build()
            .view(RED);
    assertThat(view.sample(new SplittableRandom(1)).deck()).isEqualTo(nCopies(5, VICTORY_POINT));
  }

  private static Side[] sides(String... names) {
    return Stream.of(names).map(Side::parse).toArray(Side[]::new);
  }

  @Test
  void longestRoadMayHaveComeOffTurnOnlyAfterACut() {
    GameState game =
        Tables.position(3)
            .place(BLUE, Piece.ROAD, Hex.parse("a1").sides().subList(0, 5).toArray(new Side[0]))
            .developmentCards(BLUE, VICTORY_POINT)
            .place(WHITE, Piece.ROAD, sides("d4.NW", "d4.NE", "d4.E", "e5.NE", "e5.E", "e5.SE"))
            .place(RED, Piece.ROAD, sides("d5.NW"))
            .cards(RED, Cards.ofCounts(1, 1, 1, 1, 0))
            .beforeRoll(BLUE)
            .build();
    game = Tables.pass(Tables.pass(game));
    game = game.apply(Roll.of(RED), Outcome.dice(6, 6)).state();
    game = game.apply(BuildSettlement.of(RED, Corner.parse("d4.NE"))).state();
    assertThat(game.points(BLUE)).isEqualTo(3);
    PlayerView cut = game.view(RED);
    Frequencies.assertMatch(
        Map.of(0, 20., 1, 5.), 2_000, random -> pointCards(cut.sample(random), BLUE));

    GameState uncut =
        Tables.position(3)
            .place(BLUE, Piece.ROAD, Hex.parse("a1").sides().subList(0, 5).toArray(new Side[0]))
            .developmentCards(BLUE, KNIGHT)
            .beforeRoll(BLUE)
            .build();
    PlayerView held = Tables.pass(Tables.pass(uncut)).view(RED);
    Frequencies.assertMatch(Map.of(0, 1.), 200, random -> pointCards(held.sample(random), BLUE));
  }

  @Test
  void pointCardsShownAtTheEndStay() {
    GameState won =
        nearlyWon().developmentCards(BLUE, VICTORY_POINT, VICTORY_POINT).beforeRoll(BLUE).build();
    PlayerView view = won.view(RED);
    assertThat(view.winner()).contains(BLUE);
    Frequencies.assertMatch(
        Map.of(List.of(2, 0), 1.),
        200,
        random -> {
          GameState sample = view.sample(random);
          return List.of(pointCards(sample, BLUE), pointCards(sample, WHITE));
        });
  }
}
