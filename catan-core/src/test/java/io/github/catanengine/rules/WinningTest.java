package io.github.catanengine.rules;

import static io.github.catanengine.actions.Refusal.Code.GAME_OVER;
import static io.github.catanengine.fixtures.Scene.ORANGE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Phase;
import org.junit.jupiter.api.Test;

class WinningTest {
  private static final String EIGHT = "has red cities a1.N a2.N a3.N e4.S;";

  @Test
  void thePlayerOnTurnWinsAtTenAndAllVictoryCardsShow() {
    Scene scene =
        Scene.of(
            EIGHT
                + "has red settlements e5.S; has red cards 1 wool 1 grain 1 ore; has white development victory-point victory-point; turn red rolled");
    assertThat(scene.game().winner()).isEmpty();
    scene
        .play("red buy -> victory-point")
        .tells(
            "red pays 1 wool 1 grain 1 ore",
            "red draws victory-point",
            "red reveals 1 victory point card",
            "white reveals 2 victory point cards",
            "red wins with 10 points")
        .awaits(Phase.GAME_OVER);
    assertThat(scene.game().winner()).contains(RED);
    assertThat(scene.game().visiblePoints(WHITE)).isEqualTo(2);
  }

  @Test
  void aKnightWinsBeforeTheRobberMoves() {
    Scene.of(EIGHT + "has red knights 2; has red development knight; turn red")
        .play("red knight")
        .awaits(Phase.GAME_OVER)
        .refuses("red robber a1", GAME_OVER, "the game is over: red has won");
  }

  @Test
  void theFirstFreeRoadCanWin() {
    Scene.of(
            EIGHT
                + "has red roads a1.NW a1.NE a2.NW a2.NE; has red development road-building; turn red")
        .play("red road-building; red road a3.NW")
        .awaits(Phase.GAME_OVER)
        .refuses("red road a3.NE", GAME_OVER);
  }

  @Test
  void pointsGainedOffTurnWinWhenTheOwnTurnBegins() {
    Scene scene =
        Scene.of(
                EIGHT
                    + """
                    has red roads a1.NW a1.NE a2.NW a2.NE a3.NW
                    has blue roads c1.NW c1.NE c2.NW c2.NE c3.NW c3.NE c4.NW
                    has white roads b1.E; has white cards 1 brick 1 lumber 1 wool 1 grain
                    turn white rolled
                    """)
            .play("white settle c2.N")
            .scores(RED, 10)
            .play("white end; orange roll -> 1 2")
            .awaits(Phase.MAIN, ORANGE)
            .play("orange end")
            .tells("orange ends the turn", "red's turn begins", "red wins with 10 points");
    assertThat(scene.game().winner()).contains(RED);
  }

  @Test
  void afterAWinNothingIsLegal() {
    Scene scene =
        Scene.of(
                EIGHT
                    + "has red development victory-point victory-point; has red cards 4 ore; turn red rolled")
            .refuses(
                "red end; blue roll; red bank ore for wool; red offer ore for wool; red discard 2 ore",
                GAME_OVER)
            .refuses(
                "red withdraw; blue accept red; blue decline red; red knight; red bank ore for ore",
                GAME_OVER);
    assertThat(scene.game().legalActions()).isEmpty();
  }
}
