package io.github.catanengine.examples.cookbook;

import static io.github.catanengine.examples.cookbook.Games.onBeginnerBoard;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameState;
import io.github.catanengine.svg.BoardSvg;
import org.junit.jupiter.api.Test;

class ExileTest {
  @Test
  void aBanishedRobberBlocksNothing() {
    GameState game =
        onBeginnerBoard(
            """
        variant exile
        robber b2
        has red settlements b2.N
        has red development knight
        turn red
        red knight
        red banish
        red roll -> 3 3
        check hand red 1 brick
        """);

    assertThat(game.isRobberOnBoard()).isFalse();
    assertThat(BoardSvg.standard().draw(game.onlookerView())).doesNotContain("data-robber");
  }

  @Test
  void itsNextMoveBringsItBackToAnyHex() {
    onBeginnerBoard(
        """
        variant exile
        has red development knight
        turn red
        red knight
        red banish
        red roll -> 3 4
        check moves red robber=19
        red robber c3
        """);
  }
}
