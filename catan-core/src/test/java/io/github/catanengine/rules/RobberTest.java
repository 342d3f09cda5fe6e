package io.github.catanengine.rules;

import static io.github.catanengine.actions.Refusal.Code.OFF_BOARD;
import static io.github.catanengine.actions.Refusal.Code.ROBBER_HEX;
import static io.github.catanengine.actions.Refusal.Code.ROBBER_VICTIM;
import static io.github.catanengine.actions.Refusal.Code.WRONG_PHASE;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.actions.Action;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Phase;
import org.junit.jupiter.api.Test;

class RobberTest {
  /** Red, blue and white have buildings on b2; orange is on e4. Red has rolled a 7. */
  private static Scene robber(String more) {
    return Scene.of(
            "has red settlements c2.N; has blue settlements b2.N; has white cities c3.N; has orange settlements e4.N; turn red;"
                + more)
        .play("red roll -> 3 4");
  }

  @Test
  void itMustMoveToAnotherHexAndTheDesertIsOne() {
    Scene scene =
        robber("robber a3")
            .refuses("red robber a3", ROBBER_HEX, "the robber must leave a3")
            .refuses("red robber a4", OFF_BOARD)
            .refuses("red end", WRONG_PHASE, "the game is waiting for red to move the robber");
    assertThat(scene.game().legalActions()).hasSize(18);
    scene.play("red robber c3").tells("red moves the robber to c3").awaits(Phase.MAIN, RED);
    assertThat(scene.game().robber()).hasToString("c3");
  }

  @Test
  void theMoverTakesOneCardFromAnOpponentThere() {
    robber("has blue cards 2 wool 1 ore; has white cards 1 grain")
        .allows("red robber b2 white")
        .play("red robber b2 blue -> ore")
        .holds(RED, "1 ore")
        .holds(BLUE, "2 wool")
        .holds(WHITE, "1 grain");
  }

  @Test
  void somebodyMustBeRobbedIfAllThereHoldCards() {
    robber("has blue cards 1 wool; has white cards 1 grain")
        .refuses("red robber b2", ROBBER_VICTIM, "the robber must rob somebody on b2: blue, white");
  }

  @Test
  void anEmptyHandedOpponentIsPickedByNamingNobody() {
    robber("has blue cards 1 wool; has white development knight")
        .refuses(
            "red robber b2 white",
            ROBBER_VICTIM,
            "white has no card to steal: move the robber without a victim")
        .refuses("red robber a1", ROBBER_VICTIM)
        .allows("red robber b2 blue")
        .play("red robber b2")
        .holds(BLUE, "1 wool");
  }

  @Test
  void neitherTheMoverNorAnAbsentPlayerIsAVictim() {
    robber("has red cards 1 ore; has orange cards 1 ore")
        .refuses(
            "red robber b2 orange", ROBBER_VICTIM, "orange is no opponent who can be robbed on b2")
        .refuses("red robber b1 red", ROBBER_VICTIM)
        .allows("red robber b1");
  }

  @Test
  void aMoveIsListedForEachVictimWithACardAndForNoneWhereThatIsLegal() {
    assertThat(robber("has blue cards 1 wool; has white cards 1 grain").game().legalActions())
        .map(Action::toString)
        .hasSize(19)
        .filteredOn(line -> line.matches(".* (a1|b2|e4).*"))
        .containsExactlyInAnyOrder(
            "red robber a1 blue", "red robber b2 blue", "red robber b2 white", "red robber e4");
  }
}
