package io.github.catanengine.rules;

import static io.github.catanengine.actions.Refusal.Code.DISTANCE_RULE;
import static io.github.catanengine.actions.Refusal.Code.NOT_CONNECTED;
import static io.github.catanengine.actions.Refusal.Code.NOT_ENOUGH_CARDS;
import static io.github.catanengine.actions.Refusal.Code.NO_PIECE_LEFT;
import static io.github.catanengine.actions.Refusal.Code.NO_SETTLEMENT;
import static io.github.catanengine.actions.Refusal.Code.OCCUPIED;
import static io.github.catanengine.board.Piece.CITY;
import static io.github.catanengine.board.Piece.ROAD;
import static io.github.catanengine.board.Piece.SETTLEMENT;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameState;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.fixtures.Scene;
import org.junit.jupiter.api.Test;

class BuildingTest {
  private static Scene rich(String pieces) {
    return Scene.of(
        "has red cards 3 brick 3 lumber 3 wool 3 grain 3 ore; turn red rolled;" + pieces);
  }

  @Test
  void eachPurchaseHasItsCostWhichGoesToTheBank() {
    Scene scene =
        rich("has red settlements c3.N; has red roads c3.NE")
            .play("red road c4.NW")
            .tells(
                "red pays 1 brick 1 lumber",
                "red builds a road on c4.NW",
                "red has a road length of 2")
            .play("red settle c4.N")
            .tells("red pays 1 brick 1 lumber 1 wool 1 grain", "red builds a settlement on c4.N")
            .scores(RED, 2)
            .play("red city c4.N")
            .tells("red pays 2 grain 3 ore", "red builds a city on c4.N")
            .scores(RED, 3)
            .holds(RED, "1 brick 1 lumber 2 wool");
    assertThat(scene.game().bank()).hasToString("18 brick 18 lumber 17 wool 19 grain 19 ore");
    assertThat(Piece.BASE)
        .map(piece -> scene.game().piecesLeft(RED, piece))
        .containsExactly(13, 4, 3);
    assertThat(scene.game().cost(BLUE, CITY)).hasToString("2 grain 3 ore");
    assertThat(scene.game().developmentCardCost(BLUE)).hasToString("1 wool 1 grain 1 ore");
  }

  @Test
  void nothingIsBuiltOnCredit() {
    Scene.of(
            "has red settlements c3.N; has red roads c3.NE c4.NW; has red cards 1 brick 2 grain 2 ore; turn red rolled")
        .lists(RED, "end")
        .refuses(
            "red road c3.NW",
            NOT_ENOUGH_CARDS,
            "red does not hold the cards for a road: 1 brick 1 lumber")
        .refuses("red settle c4.N; red city c3.N; red buy", NOT_ENOUGH_CARDS);
  }

  @Test
  void aRoadTouchesAnOwnBuildingOrRoad() {
    Scene.of(
            "has red settlements c3.N; has red roads c3.NE; has blue roads c3.NW; has red cards 1 brick 1 lumber; turn red rolled")
        .lists(RED, "end; road b2.E; road c3.E; road c4.NW")
        .refuses("red road c3.NW", OCCUPIED, "there is already blue's road on c3.NW")
        .refuses("red road c2.NE", NOT_CONNECTED, "c2.NE continues no road or building of red's");
  }

  @Test
  void aRoadReachesAnOpposingBuildingButDoesNotPassIt() {
    rich("has red roads c3.NW; has blue settlements c3.NE")
        .play("red road c3.NE")
        .refuses("red road c4.NW; red road c3.E", NOT_CONNECTED);
  }

  @Test
  void aNewSettlementCutsOffTheSidesThatWereReachedOnlyThroughItsCorner() {
    Scene.of(
            """
            has red roads c3.NE c4.NE; has red cards 1 brick 1 lumber
            has blue roads c3.E; has blue cards 1 brick 1 lumber 1 wool 1 grain
            turn blue rolled
            """)
        .play("blue settle c3.NE; blue end; white roll -> 1 1; white end; orange roll -> 1 1")
        .play("orange end; red roll -> 1 1")
        .allows("red road c4.NW");
    Scene.of(
            "players red blue; has red roads c3.NE; has red cards 1 brick 1 lumber; has blue roads c3.E; has blue cards 1 brick 1 lumber 1 wool 1 grain; turn blue rolled")
        .play("blue settle c3.NE; blue end; red roll -> 1 1")
        .refuses("red road c4.NW", NOT_CONNECTED);
  }

  @Test
  void aSettlementStandsOnAnOwnRoadAndAwayFromAllBuildings() {
    rich("has red settlements c3.N; has red roads c3.NE c4.NW c4.NE c3.E; has blue cities c5.N")
        .allows("red settle c4.N; red settle c3.SE")
        .refuses("red settle c3.NE", DISTANCE_RULE, "b3.S is next to red's settlement on c3.N")
        .refuses("red settle c4.NE", DISTANCE_RULE, "b4.S is next to blue's city on c5.N")
        .refuses("red settle c3.N", OCCUPIED)
        .refuses("red settle e4.N", NOT_CONNECTED, "e4.N is not on a road of red's");
  }

  @Test
  void aCityReplacesAnOwnSettlement() {
    rich("has red cities c3.N; has blue settlements e4.N")
        .refuses("red city e4.N", NO_SETTLEMENT, "red has no settlement on e4.N")
        .refuses("red city c3.N; red city a1.N", NO_SETTLEMENT);
  }

  @Test
  void aCityGivesTheSettlementBack() {
    rich("has red settlements a1.N a2.N a3.N c1.N c2.N; has red roads e4.NE")
        .refuses("red settle e4.N", NO_PIECE_LEFT, "red has no settlement left")
        .play("red city a1.N; red settle e4.N")
        .scores(RED, 7);
  }

  @Test
  void thereAreFourCitiesAndFifteenRoads() {
    rich("""
            option victory-points=20
            has red cities a1.N a2.N a3.N c1.N; has red settlements c2.N
            has red roads a1.NW a1.NE a2.NW a2.NE a3.NW c1.NW c1.NE c2.NW c2.NE c3.NW
            has red roads e3.NW e3.NE e4.NW e4.NE e5.NW
            """)
        .refuses("red city c2.N; red road e5.NE", NO_PIECE_LEFT);
  }

  @Test
  void canPlaceAsksThePlacementRulesAlone() {
    GameState game = Scene.of("has blue roads a1.NE; turn red").game();
    assertThat(game.canPlace(BLUE, SETTLEMENT, Corner.parse("a1.N"))).isTrue();
    assertThat(game.canPlace(RED, SETTLEMENT, Corner.parse("a1.N"))).isFalse();
    assertThat(game.canPlace(BLUE, ROAD, Corner.parse("a1.N"))).isFalse();
    assertThat(game.canPlace(BLUE, ROAD, Side.parse("k9.E"))).isFalse();
  }
}
