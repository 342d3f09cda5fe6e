package io.github.catanengine.rules;

import static io.github.catanengine.actions.Refusal.Code.DISTANCE_RULE;
import static io.github.catanengine.actions.Refusal.Code.NOT_CONNECTED;
import static io.github.catanengine.actions.Refusal.Code.NOT_YOUR_TURN;
import static io.github.catanengine.actions.Refusal.Code.OCCUPIED;
import static io.github.catanengine.actions.Refusal.Code.WRONG_PHASE;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.ORANGE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SetUpTest {
  @Test
  void allRollInSeatingOrderAndTheHighestStarts() {
    Scene.of("")
        .awaits(Phase.OPENING_ROLL, RED)
        .lists(RED, "roll")
        .refuses("blue roll", NOT_YOUR_TURN, "the game is waiting for red to roll for who starts")
        .play("red roll -> 3 4")
        .tells("red rolls 7 for the start")
        .awaits(Phase.OPENING_ROLL, BLUE)
        .play("blue roll -> 1 1; white roll -> 6 5; orange roll -> 5 5")
        .tells("orange rolls 10 for the start", "white starts", "white is to place starting pieces")
        .awaits(Phase.SETUP_SETTLEMENT, WHITE);
  }

  @Test
  void onlyThoseTiedForHighestRollAgain() {
    Scene.of("")
        .play("red roll -> 2 2; blue roll -> 6 3; white roll -> 2 2; orange roll -> 4 5")
        .tells("orange rolls 9 for the start", "blue, orange tie and roll again")
        .play("blue roll -> 1 2; orange roll -> 2 1")
        .awaits(Phase.OPENING_ROLL, BLUE)
        .play("blue roll -> 1 1; orange roll -> 1 2")
        .awaits(Phase.SETUP_SETTLEMENT, ORANGE);
  }

  @Test
  void theDraftGoesClockwiseFromTheStarterAndBack() {
    Scene scene =
        Scene.of("players red blue white")
            .play("red roll -> 1 1; blue roll -> 6 6; white roll -> 1 1");
    List<Player> settlers = new ArrayList<>();
    while (scene.game().turnNumber() == 0) {
      assertThat(scene.game().round()).isZero();
      settlers.add(scene.game().currentPlayer());
      scene.play(scene.game().legalActions().get(0));
      scene.play(scene.game().legalActions().get(0));
    }
    assertThat(settlers).containsExactly(BLUE, WHITE, RED, RED, WHITE, BLUE);
    scene.awaits(Phase.ROLL, BLUE);
    assertThat(scene.game().round()).isOne();
  }

  @Test
  void aStartingSettlementNeedsNoRoadButKeepsItsDistance() {
    Scene scene = Scene.of("option first-player=listed");
    assertThat(scene.game().legalActions()).hasSize(54);
    scene
        .refuses("red road c3.NE", WRONG_PHASE, "the game is waiting for red to place a settlement")
        .play("red settle c3.N; red road c3.NE")
        .refuses("blue settle c3.N", OCCUPIED)
        .refuses("blue settle c3.NE; blue settle c3.NW; blue settle b2.NE", DISTANCE_RULE);
    assertThat(scene.game().legalActions()).hasSize(50);
  }

  @Test
  void theRoadTouchesTheSettlementJustPlaced() {
    Scene scene =
        Scene.of("players red blue; option first-player=listed")
            .play("red settle c3.N; red road c3.NE; blue settle e4.N; blue road e4.NE")
            .play("blue settle b2.N")
            .awaits(Phase.SETUP_ROAD, BLUE)
            .lists(BLUE, "road b2.NE; road b2.NW; road a1.E")
            .refuses(
                "blue road e4.NW", NOT_CONNECTED, "e4.NW does not touch the new settlement on b2.N")
            .refuses(
                "blue settle a3.N", WRONG_PHASE, "the game is waiting for blue to place a road");
    assertThat(scene.game().setupSettlement()).contains(Corner.parse("b2.N"));
    assertThat(scene.play("blue road a1.E").game().setupSettlement()).isEmpty();
  }

  @Test
  void theSecondSettlementAtOnceTakesACardForEachProducingHex() {
    Scene.of("players red blue; option first-player=listed")
        .play("red settle b2.N; red road b2.NE; blue settle a3.N; blue road a3.NE")
        .holds(RED, "none")
        .holds(BLUE, "none")
        .play("blue settle e4.N")
        .tells(
            "blue builds a settlement on e4.N",
            "blue starts with 2 grain 1 ore",
            "blue has 1 free road to place")
        .play("blue road e4.NE; red settle c3.N")
        .holds(RED, "1 brick 1 wool");
  }

  @Test
  void theBeginnersSetUpIsFixed() {
    Scene scene =
        Scene.of("option setup=beginner first-player=listed")
            .awaits(Phase.ROLL, RED)
            .holds(RED, "1 brick 1 lumber 1 ore")
            .holds(BLUE, "1 brick 1 lumber 1 grain")
            .holds(WHITE, "2 grain 1 ore")
            .holds(ORANGE, "2 lumber 1 grain");
    Scene expected =
        Scene.of(
            """
            has red settlements e5.N e3.N;    has red roads d4.E e3.NE
            has blue settlements d5.N c2.N;   has blue roads c4.E c2.NW
            has white settlements a3.S e4.N;  has white roads a3.SW e4.NE
            has orange settlements b2.N d2.N; has orange roads b2.NE d2.NE
            turn red
            """);
    assertThat(scene.game().pieces()).isEqualTo(expected.game().pieces());
  }

  @Test
  void beginnersMayStillRollForWhoStarts() {
    Scene scene = Scene.of("players red blue; option setup=beginner");
    assertThat(scene.game().pieces()).isEmpty();
    scene.play("red roll -> 1 1; blue roll -> 1 2").awaits(Phase.ROLL, BLUE).scores(RED, 2);
    assertThat(scene.game().pieces()).hasSize(8);
  }

  @Test
  void nobodyWinsDuringTheSetUp() {
    Scene.of(
            "players red blue; option first-player=listed",
            HouseRule.of(rules -> rules.points((game, player) -> 9)))
        .play("red settle b2.N; red road b2.NE; blue settle a3.N; blue road a3.NE")
        .play("blue settle e4.N; blue road e4.NE; red settle c3.N")
        .awaits(Phase.SETUP_ROAD, RED)
        .play("red road c3.NE")
        .awaits(Phase.GAME_OVER);
  }

  @Test
  void aBoardNeedsEnoughCornersToBeSureOfFinishing() {
    // Three settlements can take twelve corners out of play, and the fourth needs one more.
    Board.Builder board =
        Board.builder().hex(Hex.parse("a1"), Terrain.DESERT).hex(Hex.parse("a2"), Terrain.HILLS, 6);
    GameConfig.Builder config = GameConfig.builder().players("red", "blue");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameState.start(config.board(board.build()).build()))
        .withMessage(
            "the board has 10 corners on land; 2 players need 13 to be sure of finishing the set-up");
    board.hex(Hex.parse("b2"), Terrain.FOREST, 5);
    assertThat(GameState.start(config.board(board.build()).build()).board().corners()).hasSize(13);
  }
}
