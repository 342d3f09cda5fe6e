package io.github.catanengine.variants;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import io.github.catanengine.checker.CheckReport;
import io.github.catanengine.checker.VariantChecker;
import io.github.catanengine.spi.VariantFactory;
import io.github.catanengine.spi.VariantRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.ObjIntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * Runs the checker over very many games. Those with expansions are shared evenly among {@link
 * Combination#EXPANSIONS}, with small variants drawn for each slice of games. The rest are shared
 * evenly among all combinations of the small variants, the base game included. Players, options and
 * boards vary from game to game, and the variants' settings from slice to slice.
 *
 * <pre>
 * mvn test -pl catan-variants -am -Dtest=SoakIT -Dsurefire.failIfNoSpecifiedTests=false
 * </pre>
 *
 * <p>The properties {@code soak.games} (100,000), {@code soak.expansions} (8,000 of them), {@code
 * soak.seed} (1) and {@code soak.threads} (one for each processor) change what is played.
 */
class SoakIT {
  private static final int GAMES_A_SLICE = 250;
  private static final int EXPANSION_GAMES_A_SLICE = 12;

  private final int games = Integer.getInteger("soak.games", 100_000);
  private final int expansionGames = Integer.getInteger("soak.expansions", games / 25 * 2);
  private final int threads =
      Integer.getInteger("soak.threads", Runtime.getRuntime().availableProcessors());
  private final Random random = new Random(Long.getLong("soak.seed", 1));
  private final Map<String, Totals> totals = new LinkedHashMap<>();
  private final List<CheckReport> failed = new ArrayList<>();

  private record Totals(int games, long steps, long costly, int unfinished, long nanos) {
    Totals plus(Totals more) {
      return new Totals(
          games + more.games,
          steps + more.steps,
          costly + more.costly,
          unfinished + more.unfinished,
          nanos + more.nanos);
    }

    void print(String subject) {
      System.out.printf(
          Locale.ROOT,
          "%-60s %,7d games %,12d steps %,7d costly %,6d unfinished %7.1f s%n",
          subject,
          games,
          steps,
          costly,
          unfinished,
          nanos / 1e9);
    }
  }

  @Test
  @Timeout(value = 1, unit = TimeUnit.DAYS)
  void everyLawHoldsInEveryCombination() {
    assertThat(VariantRegistry.installed().factories())
        .extracting(VariantFactory::name)
        .containsExactlyInAnyOrderElementsOf(
            Sets.union(Combination.SMALL.keySet(), Set.of("seafarers", "cities-and-knights")));

    share(
        expansionGames,
        EXPANSION_GAMES_A_SLICE,
        Combination.EXPANSIONS,
        (expansions, count) -> check(expansions, Combination.around(expansions, random), count));
    share(
        games - expansionGames,
        GAMES_A_SLICE,
        List.copyOf(Sets.powerSet(Combination.SMALL.keySet())),
        (small, count) -> check("no expansion", Combination.of("", small, random), count));

    totals.forEach((subject, total) -> total.print(subject));
    Totals all = totals.values().stream().reduce(Totals::plus).orElseThrow();
    all.print("all, on " + threads + " threads");
    assertThat(failed).isEmpty();
    assertThat(all.games()).isEqualTo(games);
    assertThat(all.unfinished()).isLessThanOrEqualTo(games / 10);
  }

  /** Cuts some games into slices of about a size, of which each subject gets as many. */
  private static <T> void share(int games, int size, List<T> subjects, ObjIntConsumer<T> play) {
    int slices = Math.min(games, subjects.size() * Math.max(1, games / subjects.size() / size));
    for (int slice = 0; slice < slices; slice++) {
      play.accept(
          subjects.get(slice % subjects.size()), games / slices + (slice < games % slices ? 1 : 0));
    }
  }

  private void check(String subject, Combination combination, int count) {
    // Slices are too small to judge the share of unfinished games, so the totals do.
    VariantChecker checker =
        VariantChecker.of(combination.variants())
            .games(count)
            .seed(random.nextLong())
            .threads(threads)
            .thorough(false)
            .unfinishedShare(1)
            .comparisonGames(0)
            .patience(Duration.ofMinutes(1));
    combination.board().ifPresent(checker::board);
    long began = System.nanoTime();
    CheckReport report = checker.run();
    if (!report.passed()) {
      System.out.println(report);
      failed.add(report);
    }
    totals.merge(
        subject,
        new Totals(
            report.games(),
            report.steps(),
            report.costlySteps(),
            report.unfinishedGames(),
            System.nanoTime() - began),
        Totals::plus);
  }
}
