package io.github.catanengine.examples.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.GameConfig;
import io.github.catanengine.bots.Entrant;
import io.github.catanengine.bots.GameReport;
import io.github.catanengine.bots.Results;
import io.github.catanengine.bots.Tournament;
import io.github.catanengine.examples.cli.BotOptions.Lineup;
import io.github.catanengine.record.GameRecord;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which games are played and how they are reported, on whatever machines. */
final class TournamentOptions {
  @Mixin GameOptions game = new GameOptions();

  @Mixin PluginOptions plugins = new PluginOptions();

  @Mixin BotOptions limits = new BotOptions();

  @Option(names = "--games", paramLabel = "N", description = "How many to play. Default: 1000.")
  long games = 1000;

  @Option(
      names = "--first-game",
      paramLabel = "N",
      description = "The number of the first game, to split one seed's games up. Default: 0.")
  long first;

  @Option(
      names = "--bots",
      paramLabel = "BOT,...",
      description =
          "A bot for each seat. They move one seat on after each game. Default: all random."
              + BotOptions.BOT)
  List<String> bots = new ArrayList<>();

  @Option(
      names = "--max-turns",
      paramLabel = "N",
      description = "Leave a game unfinished after so many turns. Default: 5000.")
  int maxTurns = 5000;

  @Option(
      names = "--save",
      paramLabel = "DIR",
      description = "Write each game to a folder, as game-NUMBER.game, replacing any of that name.")
  @Nullable Path save;

  @Option(names = "--json", description = "Print the report as JSON.")
  boolean json;

  /**
   * Returns the tournament that the options describe, which saves its games and logs their faults.
   *
   * @throws IllegalArgumentException if they are wrong or do not go together
   */
  Tournament.Builder tournament(BotLog log) throws IOException {
    checkNumbers();
    Lineup lineup = limits.lineup(bots, plugins.bots(), log);
    List<Entrant> entrants = lineup.entrants();
    checkArgument(
        entrants.size() != 1, "--bots needs a bot for each seat, as in greedy,random,random");
    GameConfig config =
        entrants.isEmpty()
            ? game.config(plugins.registry())
            : game.config(plugins.registry(), entrants.size());
    Tournament.Builder tournament =
        Tournament.builder(config)
            .referee(lineup.referee())
            .turnLimit(maxTurns)
            .stepLimit((int) Math.min(Integer.MAX_VALUE, 1000 + 50L * maxTurns));
    if (!entrants.isEmpty()) {
      tournament.entrants(entrants);
    }
    if (save != null && !Files.isDirectory(save)) {
      Files.createDirectories(save);
    }
    // Random bots never fail, and play much faster while nobody watches.
    if (save != null || !entrants.stream().allMatch(Entrant::isRandom)) {
      tournament.onReport(report -> keep(report, log));
    }
    return tournament;
  }

  /** Prints the report on games that took some time, and returns the exit status. */
  int report(Tournament tournament, Results results, Duration time, PrintWriter out) {
    double seconds = Math.max(1, time.toNanos()) / 1e9;
    SimulationReport report =
        new SimulationReport(tournament.config(), tournament.entrants(), first, results, seconds);
    out.println(json ? report.json() : report.text());
    out.flush();
    return SimulationReport.hasFaults(results) ? Catan.FAILED : 0;
  }

  private void checkNumbers() {
    checkArgument(games > 0, "--games must be at least 1, not %s", games);
    checkArgument(
        first >= 0 && first <= Long.MAX_VALUE - games,
        "--first-game must be from 0 to %s, not %s",
        Long.MAX_VALUE - games,
        first);
    checkArgument(maxTurns > 0, "--max-turns must be at least 1, not %s", maxTurns);
  }

  private void keep(GameReport report, BotLog log) {
    String where = "with seed " + game.seed() + ", game " + report.number() + ": ";
    report.faults().forEach(fault -> log.failed(where, fault));
    if (save != null) {
      Path file = save.resolve(String.format(Locale.ROOT, "game-%06d.game", report.number()));
      try {
        GameRecord.save(report.history(), report.notes(), file);
      } catch (IOException e) {
        throw new UncheckedIOException(Failures.about(file, e));
      }
    }
  }
}
