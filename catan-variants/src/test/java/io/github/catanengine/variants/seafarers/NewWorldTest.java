package io.github.catanengine.variants.seafarers;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameState;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import java.util.Collections;
import org.junit.jupiter.api.Test;

class NewWorldTest {
  @Test
  void drawingEndsWhenNoFreeCoastIsLeft() {
    GameState game =
        Bay.play(
                "scenario=new-world harbors=" + String.join(",", Collections.nCopies(20, "any")),
                "seed 1")
            .state();
    while (!game.phase().equals(Phase.OPENING_ROLL)) {
      assertThat(game.awaited())
          .containsExactly(game.players().get(game.board().harbors().size() % 2));
      game = game.apply(game.legalActions().get(0)).state();
    }
    assertThat(NewWorld.HARBOR_STACK.size(game))
        .isPositive()
        .isEqualTo(20 - game.board().harbors().size());
    assertThat(game.isRobberOnBoard()).isFalse();
    for (Player player : game.players()) {
      assertThat(Harbors.heldBy(game, player)).isEmpty();
    }
  }

  @Test
  void aPositionDrawsNothing() {
    Bay.play(
        "scenario=new-world harbors=any",
        "has red cards 1 ore\nturn blue\ncheck moves blue roll=1");
  }
}
