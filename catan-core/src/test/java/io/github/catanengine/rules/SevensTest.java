package io.github.catanengine.rules;

import static io.github.catanengine.actions.Refusal.Code.NOT_ENOUGH_CARDS;
import static io.github.catanengine.actions.Refusal.Code.NOT_YOUR_TURN;
import static io.github.catanengine.actions.Refusal.Code.WRONG_CARDS;
import static io.github.catanengine.actions.Refusal.Code.WRONG_PHASE;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.ORANGE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Phase;
import org.junit.jupiter.api.Test;

class SevensTest {
  private static Scene seven() {
    return Scene.of(
            "has red cards 5 wool 4 ore; has blue cards 7 brick; has orange cards 8 grain; turn white")
        .play("white roll -> 3 4");
  }

  @Test
  void thoseWithMoreThanSevenCardsOweHalfRoundedDown() {
    seven()
        .tells(
            "white rolls 7",
            "red must discard 4 cards",
            "orange must discard 4 cards",
            "white must move the robber")
        .awaits(Phase.DISCARD, ORANGE, RED)
        .lists(RED, "discard wool; discard ore")
        .lists(BLUE, "")
        .lists(WHITE, "");
  }

  @Test
  void playersDiscardInAnyOrderAndInPartsAndTheAmountStaysFixed() {
    Scene scene = seven().play("red discard 1 wool 1 ore; orange discard grain");
    assertThat(scene.game().discardsOwed(RED)).isEqualTo(2);
    scene
        .play("orange discard 3 grain")
        .tells("orange discards 3 grain")
        .awaits(Phase.DISCARD, RED)
        .refuses("orange discard grain", NOT_YOUR_TURN)
        .refuses("white robber a1", NOT_YOUR_TURN, "the game is waiting for red to discard")
        .play("red discard ore; red discard ore")
        .holds(RED, "4 wool 1 ore")
        .awaits(Phase.ROBBER, WHITE);
    assertThat(scene.game().bank()).hasToString("12 brick 19 lumber 15 wool 15 grain 18 ore");
  }

  @Test
  void aDiscardIsOfHeldCardsAndNoMoreThanIsOwed() {
    seven()
        .refuses("red discard 5 wool", WRONG_CARDS, "red has 4 cards to discard, not 5")
        .refuses("red discard none", WRONG_CARDS)
        .refuses("red discard brick; red discard 1 wool 1 brick", NOT_ENOUGH_CARDS)
        .refuses("blue discard brick", NOT_YOUR_TURN);
  }

  @Test
  void whoIsStillOverTheLimitDoesNotDiscardAgain() {
    Scene.of("has red cards 19 wool; turn red")
        .play("red roll -> 6 1; red discard 9 wool; red robber a1")
        .awaits(Phase.MAIN, RED)
        .holds(RED, "10 wool");
  }

  @Test
  void developmentCardsDoNotCount() {
    Scene.of("has red cards 7 wool; has red development knight monopoly; turn red")
        .play("red roll -> 6 1")
        .awaits(Phase.ROBBER, RED)
        .refuses("red discard wool; red knight; red end", WRONG_PHASE);
  }
}
