package io.github.catanengine.rules;

import static io.github.catanengine.actions.Refusal.Code.BANK_SHORT;
import static io.github.catanengine.actions.Refusal.Code.CARD_ALREADY_PLAYED;
import static io.github.catanengine.actions.Refusal.Code.CARD_TOO_NEW;
import static io.github.catanengine.actions.Refusal.Code.DECK_EMPTY;
import static io.github.catanengine.actions.Refusal.Code.NOT_YOUR_TURN;
import static io.github.catanengine.actions.Refusal.Code.NO_ROAD_POSSIBLE;
import static io.github.catanengine.actions.Refusal.Code.NO_SUCH_CARD;
import static io.github.catanengine.actions.Refusal.Code.WRONG_CARDS;
import static io.github.catanengine.actions.Refusal.Code.WRONG_PHASE;
import static io.github.catanengine.cards.DevelopmentCard.KNIGHT;
import static io.github.catanengine.cards.DevelopmentCard.MONOPOLY;
import static io.github.catanengine.cards.DevelopmentCard.VICTORY_POINT;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.ORANGE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Phase;
import org.junit.jupiter.api.Test;

class DevelopmentCardsTest {
  @Test
  void aCardCostsOreWoolAndGrainAndWaitsForALaterTurn() {
    Scene scene =
        Scene.of("players red blue; has red cards 1 wool 1 grain 1 ore; turn red rolled")
            .play("red buy -> knight")
            .tells("red pays 1 wool 1 grain 1 ore", "red draws knight")
            .refuses("red knight", CARD_TOO_NEW, "red's knight card was bought this turn")
            .refuses("red monopoly ore", NO_SUCH_CARD, "red has no monopoly card");
    assertThat(scene.game().deckSize()).isEqualTo(24);
    assertThat(scene.game().developmentCardCount(RED)).isOne();
    assertThat(scene.game().canPlay(RED, KNIGHT)).isFalse();
    scene.play("red end; blue roll -> 1 1; blue end").lists(RED, "roll; knight");
    assertThat(scene.game().canPlay(RED, KNIGHT)).isTrue();
  }

  @Test
  void anOlderCardOfTheKindJustBoughtIsPlayable() {
    Scene.of("has red development knight; has red cards 1 wool 1 grain 1 ore; turn red rolled")
        .play("red buy -> knight; red knight")
        .awaits(Phase.ROBBER, RED);
  }

  @Test
  void oneIsPlayedATurnBeforeOrAfterTheRollAndNeverReturns() {
    Scene scene =
        Scene.of(
                "players red blue; has red development knight monopoly; has blue development knight; turn red")
            .refuses("blue knight", NOT_YOUR_TURN)
            .play("red monopoly ore; red roll -> 1 1")
            .refuses(
                "red knight",
                CARD_ALREADY_PLAYED,
                "only one development card may be played in a turn")
            .play("red end; blue roll -> 1 1; blue knight");
    assertThat(scene.game().deck()).hasSize(22);
    assertThat(scene.game().played(RED, MONOPOLY)).isOne();
    assertThat(scene.game().developmentCards(RED)).containsExactly(KNIGHT);
  }

  @Test
  void anEmptyDeckSellsNothing() {
    Scene.of(
            """
            has blue knights 14; has red cards 2 wool 2 grain 2 ore; turn red rolled
            has blue played road-building road-building year-of-plenty year-of-plenty monopoly
            has white development victory-point victory-point victory-point victory-point victory-point
            """)
        .play("red buy")
        .tells("red pays 1 wool 1 grain 1 ore", "red draws monopoly")
        .refuses("red buy", DECK_EMPTY, "the development deck is empty");
  }

  @Test
  void aKnightMovesTheRobberAndNobodyDiscards() {
    Scene.of(
            "has red development knight; has blue settlements a1.N; has blue cards 12 ore; turn red")
        .play("red knight")
        .awaits(Phase.ROBBER, RED)
        .play("red robber a1 blue")
        .holds(BLUE, "11 ore")
        .awaits(Phase.ROLL, RED);
  }

  @Test
  void roadBuildingPlacesTwoFreeRoadsWithNothingBetween() {
    Scene scene =
        Scene.of(
                "has red settlements c3.N; has red development road-building; has red cards 1 brick 1 lumber; turn red")
            .play("red road-building")
            .lists(RED, "road c3.NE; road c3.NW; road b2.E")
            .play("red road c3.NE")
            .awaits(Phase.FREE_ROAD, RED)
            .refuses("red roll; red end; red settle c3.NE", WRONG_PHASE)
            .refuses("blue road c3.NW", NOT_YOUR_TURN);
    assertThat(scene.game().freeRoads()).isOne();
    scene.play("red road c4.NW").awaits(Phase.ROLL, RED).holds(RED, "1 brick 1 lumber");
  }

  @Test
  void roadBuildingNeedsOneLegalRoad() {
    Scene.of(
            "has red settlements a1.N; has blue roads a1.NE a1.NW; has red development road-building; turn red")
        .refuses("red road-building", NO_ROAD_POSSIBLE, "red cannot place a road anywhere");
  }

  @Test
  void roadBuildingEndsWhenNoSideIsLeft() {
    Scene.of(
            "has red settlements a1.N; has blue roads a1.NE a1.W; has red development road-building; turn red rolled")
        .play("red road-building; red road a1.NW")
        .awaits(Phase.MAIN, RED);
  }

  @Test
  void roadBuildingEndsWhenNoPieceIsLeft() {
    String fourteen =
        """
        has red roads a1.NW a1.NE a2.NW a2.NE a3.NW c1.NW c1.NE c2.NW c2.NE c3.NW
        has red roads e3.NW e3.NE e4.NW e4.NE; has red development road-building; turn red rolled
        """;
    Scene.of(fourteen).play("red road-building; red road e5.NW").awaits(Phase.MAIN, RED);
    Scene.of(fourteen + "has red roads e5.NW").refuses("red road-building", NO_ROAD_POSSIBLE);
  }

  @Test
  void yearOfPlentyTakesAnyTwoCardsThatTheBankHolds() {
    Scene scene =
        Scene.of("has red development year-of-plenty; has blue cards 19 brick 18 ore; turn red")
            .refuses("red year-of-plenty 2 ore", BANK_SHORT, "the bank does not hold 2 ore")
            .refuses("red year-of-plenty 1 brick 1 wool", BANK_SHORT)
            .refuses(
                "red year-of-plenty ore; red year-of-plenty 3 wool; red year-of-plenty none",
                WRONG_CARDS)
            .allows("red year-of-plenty 2 wool");
    assertThat(scene.game().legalActions()).hasSize(1 + 9);
    scene
        .play("red year-of-plenty 1 wool 1 ore")
        .tells("red plays year-of-plenty", "red takes 1 wool 1 ore");
  }

  @Test
  void yearOfPlentyTakesTheBanksLastCardAndNeedsOne() {
    String bare =
        "has red development year-of-plenty; turn red; has blue cards 19 brick 19 lumber 19 wool 19 grain";
    Scene.of(bare + " 18 ore")
        .lists(RED, "roll; year-of-plenty ore")
        .play("red year-of-plenty ore")
        .holds(RED, "1 ore");
    Scene.of(bare + " 19 ore").lists(RED, "roll");
  }

  @Test
  void monopolyTakesAllOfOneResourceFromEveryOpponent() {
    Scene.of(
            "has white development monopoly; has white cards 1 ore; has red cards 3 ore 1 wool; has orange cards 2 ore; turn white")
        .play("white monopoly ore")
        .holds(WHITE, "6 ore")
        .holds(RED, "1 wool")
        .holds(ORANGE, "none");
  }

  @Test
  void aVictoryPointCardCountsAtOnceButStaysHidden() {
    Scene scene =
        Scene.of(
                "has red settlements a1.N; has red development victory-point; has red cards 1 wool 1 grain 1 ore; turn red rolled")
            .play("red buy -> victory-point")
            .scores(RED, 3)
            .lists(RED, "end");
    assertThat(scene.game().visiblePoints(RED)).isOne();
    assertThat(scene.game().canPlay(RED, VICTORY_POINT)).isFalse();
  }
}
