package io.github.catanengine.variants;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Sets;
import io.github.catanengine.checker.CheckReport;
import io.github.catanengine.checker.VariantChecker;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import io.github.catanengine.spi.VariantRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * Runs the checker over very many games, shared evenly among all combinations of the shipped
 * variants, the base game included. Players, options and boards vary from game to game, and the
 * variants' settings from one slice of games to the next.
 *
 * <pre>
 * mvn test -pl catan-variants -am -Dtest=SoakIT -Dsurefire.failIfNoSpecifiedTests=false
 * </pre>
 *
 * <p>The properties {@code soak.games} (100,000), {@code soak.seed} (1) and {@code soak.threads}
 * (one for each processor) change what is played.
 */
class SoakIT {
  private static final int GAMES_A_SLICE = 250;

  /** For each shipped variant, the settings to play it with. */
  private static final Map<String, List<String>> SETTINGS =
      ImmutableMap.of(
          "soccer-field", List.of("", "goals=NE distance=field-only", "goals=NW spectator-city=1"),
          "five-six", List.of("", "turns=special-build"),
          "friendly-robber", List.of("", "protects=opponents"),
          "harbormaster", List.of(""),
          "no-early-sevens", List.of("", "rounds=0", "rounds=30"),
          "dice-deck", List.of("", "left=0", "left=35"));

  @Test
  @Timeout(value = 1, unit = TimeUnit.DAYS)
  void everyLawHoldsInEveryCombination() {
    int games = Integer.getInteger("soak.games", 100_000);
    long seed = Long.getLong("soak.seed", 1);
    int threads = Integer.getInteger("soak.threads", Runtime.getRuntime().availableProcessors());
    VariantRegistry registry = VariantRegistry.installed();
    assertThat(registry.factories())
        .extracting(VariantFactory::name)
        .containsAll(SETTINGS.keySet());
    List<Set<String>> combinations = List.copyOf(Sets.powerSet(SETTINGS.keySet()));
    int slices =
        Math.min(
            games, combinations.size() * Math.max(1, games / combinations.size() / GAMES_A_SLICE));
    Random random = new Random(seed);
    List<CheckReport> reports = new ArrayList<>();
    long began = System.nanoTime();

    for (int slice = 0; slice < slices; slice++) {
      List<Variant> variants = new ArrayList<>();
      for (String name : combinations.get(slice % combinations.size())) {
        List<String> settings = SETTINGS.get(name);
        variants.add(registry.parse(name + " " + settings.get(random.nextInt(settings.size()))));
      }
      // Slices are too small to judge the share of unfinished games, so the totals do.
      reports.add(
          VariantChecker.of(variants)
              .games(games / slices + (slice < games % slices ? 1 : 0))
              .seed(random.nextLong())
              .threads(threads)
              .thorough(false)
              .unfinishedShare(1)
              .comparisonGames(0)
              .verify());
    }

    long steps = reports.stream().mapToLong(CheckReport::steps).sum();
    int unfinished = reports.stream().mapToInt(CheckReport::unfinishedGames).sum();
    double seconds = (System.nanoTime() - began) / 1e9;
    System.out.printf(
        Locale.ROOT,
        "%,d games in %d combinations: %,d steps, %,d with the costly laws; %,d unfinished%n"
            + "%.1f s on %d threads, %.1f microseconds a step and thread%n",
        games,
        Math.min(slices, combinations.size()),
        steps,
        reports.stream().mapToLong(CheckReport::costlySteps).sum(),
        unfinished,
        seconds,
        threads,
        seconds * threads * 1e6 / steps);
    assertThat(reports.stream().mapToInt(CheckReport::games).sum()).isEqualTo(games);
    assertThat(unfinished).isLessThanOrEqualTo(games / 10);
  }
}
