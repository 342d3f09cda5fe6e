package io.github.catanengine.rules;

import static io.github.catanengine.actions.Refusal.Code.NOT_YOUR_TURN;
import static io.github.catanengine.actions.Refusal.Code.WRONG_PHASE;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameState;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Phase;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TurnsTest {
  @Test
  void aTurnIsOneRollThenAnythingThenTheEnd() {
    Scene.of(
            "has red settlements c3.N; has red cards 4 brick 1 lumber 1 wool 2 grain 3 ore; turn red")
        .lists(RED, "roll")
        .refuses("red end", WRONG_PHASE, "the game is waiting for red to roll")
        .refuses(
            "red road c3.NE; red city c3.N; red buy; red bank brick for ore; red offer ore for wool",
            WRONG_PHASE)
        .play("red roll -> 1 1")
        .refuses(
            "red roll", WRONG_PHASE, "the game is waiting for red to trade, build or end the turn")
        .refuses(
            "blue roll; blue end; blue road c3.NE; blue buy; blue bank ore for wool; blue knight",
            NOT_YOUR_TURN)
        .play("red end")
        .tells("red ends the turn", "blue's turn begins")
        .awaits(Phase.ROLL, BLUE);
  }

  @Test
  void turnsGoClockwiseAndARoundHasOneForEach() {
    Scene scene = Scene.of("players red blue white; turn blue");
    List<String> turns = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      GameState game = scene.game();
      turns.add(game.roller() + " " + game.turnNumber() + " " + game.round());
      scene.play(game.currentPlayer() + " roll -> 1 1;" + game.currentPlayer() + " end");
    }
    assertThat(turns).containsExactly("blue 1 1", "white 2 1", "red 3 1", "blue 4 2");
    assertThat(scene.game().playersFrom(WHITE)).containsExactly(WHITE, RED, BLUE);
  }
}
