package io.github.catanengine.variants.seafarers;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameState;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Side;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Survey;
import io.github.catanengine.variants.Games;
import io.github.catanengine.variants.internal.OpenRoutes;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Holds the open pieces to the rule's own words, on tangles that games seldom reach. */
class OpenRoutesTest {
  private static final GameState GAME = Games.onBeginnerBoard("seed 1").state();
  private static final Places<Hex> PATCH =
      GAME.survey().of(Stream.of("b2", "b3", "c2", "c3", "d4").map(Hex::parse).toList());

  @Property(tries = 300, seed = "11")
  void openAndClosedAreAsTheRuleSays(@ForAll Random random) {
    Survey survey = GAME.survey();
    double density = 0.5 + random.nextDouble() / 2;
    Places<Side> ships = PATCH.sides().filter(side -> random.nextDouble() < density);
    Places<Corner> posts = PATCH.corners().filter(corner -> random.nextInt(12) == 0);
    Places<Corner> villages =
        PATCH.corners().minus(posts).filter(corner -> random.nextInt(12) == 0);
    assertThat(OpenRoutes.of(survey, ships, posts)).isEqualTo(BruteForce.open(ships, posts));
    assertThat(ships.filter(ship -> OpenRoutes.isOnLine(survey, ships, ship, posts, villages)))
        .isEqualTo(BruteForce.onLines(ships, posts, villages));
  }
}
