package io.github.catanengine.variants;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import io.github.catanengine.json.GameJson;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The key that a game keeps up depends on the position alone, and on all of it. */
@Tag("whole-games")
class PositionKeyTest {
  private static final GameJson JSON = GameJson.standard();

  @Test
  void inTheBaseGame() {
    follow(GameConfig.builder().players("red", "blue", "white").seed(7).build());
  }

  @ParameterizedTest
  @CsvSource({
    "4, soccer-field + harbormaster + friendly-robber",
    "6, five-six turns=special-build + dice-deck + no-early-sevens + supply bank=8",
    "4, seafarers scenario=new-shores",
    "3, seafarers scenario=four-islands",
    "3, seafarers scenario=fog-islands",
    "4, seafarers scenario=through-the-desert",
    "3, seafarers scenario=forgotten-tribe",
    "4, seafarers scenario=cloth",
    "4, seafarers scenario=pirate-islands",
    "4, seafarers scenario=wonders",
    "3, seafarers scenario=new-world",
    "4, cities-and-knights",
    "3, cities-and-knights + seafarers scenario=fog-islands"
  })
  void withVariants(int players, String variants) {
    follow(Games.config(players, variants, 7));
  }

  private static void follow(GameConfig config) {
    GameState game = GameState.start(config);
    Playout playout = game.playout();
    Playout reused = game.playout();
    Random random = new Random(7);
    for (int step = 0; step < 1200 && game.winner().isEmpty(); step++) {
      List<Action> legal = game.legalActions();
      int choice = random.nextInt(playout.listMoves());
      if (random.nextInt(25) == 0) {
        reused.reset(playout);
        assertThat(List.of(game.positionKey(), playout.positionKey(), reused.positionKey()))
            .as("after %s steps", step)
            .containsOnly(JSON.readState(JSON.write(game)).positionKey());
      }
      if (random.nextInt(5) == 0) {
        assertKeysTellApart(game, legal);
      }
      playout.apply(playout.move(choice));
      game = game.apply(legal.get(choice)).state();
    }
  }

  private static void assertKeysTellApart(GameState game, List<Action> legal) {
    Map<Long, GameState> byKey = new HashMap<>();
    for (Action action : legal) {
      GameState next = game.apply(action).state();
      assertThat(byKey.computeIfAbsent(next.positionKey(), key -> next))
          .as("what has the key after %s", action)
          .isEqualTo(next);
    }
  }
}
