package io.github.catanengine.variants;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameConfig;
import io.github.catanengine.laws.Resignations;
import io.github.catanengine.model.Phase;
import io.github.catanengine.variants.soccer.SoccerField;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("whole-games")
class ResignationsTest {
  /** Multiplies the number of games, for a longer run. */
  private static final int SCALE = Integer.getInteger("checker.scale", 1);

  private static final String FIELD =
      """
      variant soccer-field hex=d5
      option setup=beginner
      """;

  @ParameterizedTest
  @CsvSource({
    "5, five-six + friendly-robber + harbormaster + no-early-sevens + dice-deck, robber",
    "6, five-six turns=special-build + soccer-field + supply roads=20, main",
    "4, cities-and-knights + soccer-field, event-die",
    "3, cities-and-knights + seafarers scenario=fog-islands, event-die",
    "3, seafarers, main",
    "3, seafarers scenario=four-islands, main",
    "3, seafarers scenario=through-the-desert, main",
    "3, seafarers scenario=forgotten-tribe, main",
    "3, seafarers scenario=cloth, main",
    "3, seafarers scenario=pirate-islands, forfeit",
    "3, seafarers scenario=wonders, main",
    "3, seafarers scenario=new-world, draw-harbor"
  })
  void playersResignAtAnyMoment(int players, String variants, String reached) {
    GameConfig.Builder config =
        GameConfig.builder().players(List.of("a", "b", "c", "d", "e", "f").subList(0, players));
    Stream.of(variants.split("\\+")).map(Games.VARIANTS::parse).forEach(config::addVariant);
    int steps = SCALE > 1 ? 1500 : 150;
    for (int seed = 1; seed <= SCALE; seed++) {
      assertThat(Resignations.assertSound(config.seed(seed).build(), Games.VARIANTS, steps))
          .contains(Phase.named(reached));
    }
  }

  @Test
  void playersResignAtAnyMomentOfAMatch() {
    GameConfig config = Games.onBeginnerBoard(FIELD).state().config();
    for (int seed = 1; seed <= SCALE; seed++) {
      assertThat(
              Resignations.assertSound(
                  config.withSeed(seed), Games.VARIANTS, SCALE > 1 ? 1500 : 300))
          .contains(SoccerField.BETS, SoccerField.KICKS, SoccerField.PRIZES);
    }
  }
}
