package io.github.catanengine.variants;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameConfig;
import io.github.catanengine.checker.CheckReport;
import io.github.catanengine.checker.VariantChecker;
import io.github.catanengine.variants.soccer.Match;
import io.github.catanengine.variants.soccer.SoccerField;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every variant obeys the checker's laws, alone and with the others, and uses what it declares. */
@Tag("whole-games")
class CheckerTest {
  /** Multiplies the number of games, for a longer run. */
  private static final int SCALE = Integer.getInteger("checker.scale", 1);

  @ParameterizedTest
  @CsvSource({
    "2, soccer-field",
    "2, soccer-field goals=NW distance=field-only spectator-city=1",
    "2, five-six",
    "2, five-six turns=special-build",
    "2, friendly-robber",
    "2, friendly-robber protects=opponents + supply roads=20 cities=5 bank=3 seats=5",
    "2, harbormaster",
    "2, no-early-sevens",
    "2, dice-deck",
    "2, ships",
    "2, cloth",
    "2, omens",
    "2, soccer-field + five-six + friendly-robber + harbormaster + no-early-sevens + dice-deck",
    "2, soccer-field + ships + cloth + omens + dice-deck"
  })
  void passes(int games, String variants) {
    CheckReport report =
        VariantChecker.of(Stream.of(variants.split("\\+")).map(Games.VARIANTS::parse).toList())
            .games(games * SCALE)
            .unfinishedShare(0.5)
            .comparisonGames(0)
            .verify();
    assertThat(report.skippedLaws()).isEmpty();
    assertThat(report.warnings()).noneMatch(warning -> warning.contains("for ever"));
    assertThat(report.toString()).doesNotContain("could not be counted");
    if (!variants.contains("soccer-field")) {
      assertThat(report.unusedActions()).isEmpty();
    }
  }

  /** One game cannot use every progress card, which the records of rulings do. */
  @ParameterizedTest
  @CsvSource({
    "cities-and-knights",
    "cities-and-knights + soccer-field",
    "cities-and-knights + seafarers scenario=fog-islands",
    "cities-and-knights + five-six turns=special-build + friendly-robber + harbormaster + dice-deck"
  })
  @Tag("long")
  void citiesAndKnightsPasses(String variants) {
    CheckReport report =
        VariantChecker.of(Stream.of(variants.split("\\+")).map(Games.VARIANTS::parse).toList())
            .games(SCALE)
            .stepCap(600 * SCALE)
            .unfinishedShare(1)
            .comparisonGames(0)
            .verify();
    assertThat(report.skippedLaws()).isEmpty();
  }

  /** The beginners' set-up puts a team and a spectator on d5, so these games are full of bets. */
  @Test
  void soccerFieldPassesWithEveryActionUsed() {
    GameConfig config =
        Games.onBeginnerBoard("option setup=beginner\nvariant soccer-field hex=d5")
            .state()
            .config();
    CheckReport report =
        VariantChecker.of(config)
            .games(2 * SCALE)
            .unfinishedShare(0.5)
            .comparisonGames(0)
            .invariant(
                "stakes lie only during a match",
                game -> game.cardsIn(SoccerField.STAKES).isEmpty() || Match.in(game).isPresent())
            .verify();
    assertThat(report.unusedActions()).isEmpty();
    assertThat(report.unusedEvents()).isSubsetOf("prize-skipped");
  }
}
