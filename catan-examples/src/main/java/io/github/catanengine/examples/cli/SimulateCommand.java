package io.github.catanengine.examples.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.GameConfig;
import io.github.catanengine.History;
import io.github.catanengine.bots.BotException;
import io.github.catanengine.bots.Entrant;
import io.github.catanengine.bots.Results;
import io.github.catanengine.bots.Tournament;
import io.github.catanengine.examples.bots.Bots;
import io.github.catanengine.record.GameRecord;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code catan simulate}: plays many games between bots. */
@Command(
    name = "simulate",
    description = "Play many games between bots, and report who won.",
    footer =
        "%nCtrl-C finishes the games under way, and reports on all that were played.%n"
            + "%nExit status: 0 if all games were played, 1 if a bot failed, 2 for a wrong call, 130 after Ctrl-C.")
final class SimulateCommand implements Callable<Integer> {
  private static final int MOST_THREADS = 1024;

  @Spec CommandSpec spec = CommandSpec.create();

  @Mixin GameOptions game = new GameOptions();

  @Mixin PluginOptions plugins = new PluginOptions();

  @Option(names = "--games", paramLabel = "N", description = "How many to play. Default: 1000.")
  long games = 1000;

  @Option(
      names = "--first-game",
      paramLabel = "N",
      description = "The number of the first game, to split one seed's games up. Default: 0.")
  long first;

  @Option(
      names = "--bots",
      split = ",",
      paramLabel = "NAME",
      description =
          "A bot for each seat: random (the default), greedy or mcts. They move one seat on"
              + " after each game.")
  List<String> bots = new ArrayList<>();

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "How many games to play at once. Default: one for each processor.")
  int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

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

  @Override
  public Integer call() throws IOException {
    checkNumbers();
    checkArgument(
        !bots.isEmpty() || !spec.commandLine().getParseResult().hasMatchedOption("--bots"),
        "--bots names no bot");
    List<Entrant> entrants = bots.stream().map(String::strip).map(Bots::named).toList();
    checkArgument(
        entrants.size() != 1, "--bots needs a bot for each seat, as in greedy,random,random");
    GameConfig config =
        entrants.isEmpty()
            ? game.config(plugins.registry())
            : game.config(plugins.registry(), entrants.size());
    Tournament.Builder tournament =
        Tournament.builder(config)
            .threads(threads)
            .turnLimit(maxTurns)
            .stepLimit((int) Math.min(Integer.MAX_VALUE, 1000 + 50L * maxTurns));
    if (!entrants.isEmpty()) {
      tournament.entrants(entrants);
    }
    if (save != null) {
      Path folder = Files.isDirectory(save) ? save : Files.createDirectories(save);
      tournament.onGame((history, number) -> save(history, folder, number));
    }
    PrintWriter err = spec.commandLine().getErr();
    String notice = "finishing the games under way, with seed " + game.seed();
    try (Interruption interruption = new Interruption(err, notice)) {
      return playAndReport(config, tournament.stopWhen(interruption::isRequested));
    }
  }

  private int playAndReport(GameConfig config, Tournament.Builder tournament) {
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    try {
      SimulationReport report = play(config, tournament);
      out.println(json ? report.json() : report.text());
      return 0;
    } catch (BotException e) {
      err.println("catan: with seed " + game.seed() + ", " + e.getMessage() + ". The game so far:");
      err.print(e.record());
      return Catan.FAILED;
    } catch (IllegalStateException | Error e) {
      err.println("catan: stopped the games with seed " + game.seed());
      return Failures.bug(e, err);
    } finally {
      out.flush();
      err.flush();
    }
  }

  private void checkNumbers() {
    checkArgument(games > 0, "--games must be at least 1, not %s", games);
    checkArgument(
        first >= 0 && first <= Long.MAX_VALUE - games,
        "--first-game must be from 0 to %s, not %s",
        Long.MAX_VALUE - games,
        first);
    checkArgument(
        threads > 0 && threads <= MOST_THREADS,
        "--threads must be from 1 to %s, not %s",
        MOST_THREADS,
        threads);
    checkArgument(maxTurns > 0, "--max-turns must be at least 1, not %s", maxTurns);
  }

  private SimulationReport play(GameConfig config, Tournament.Builder builder) {
    try (Progress progress = new Progress(spec.commandLine().getErr(), "Games", games)) {
      if (progress.isShown()) {
        builder.onProgress(progress::stepTo);
      }
      Tournament tournament = builder.build();
      long start = System.nanoTime();
      Results results = tournament.play(first, first + games);
      double seconds = Math.max(1, System.nanoTime() - start) / 1e9;
      return new SimulationReport(config, tournament.entrants(), first, results, seconds);
    }
  }

  private static void save(History history, Path folder, long number) {
    Path file = folder.resolve(String.format(Locale.ROOT, "game-%06d.game", number));
    try {
      GameRecord.save(history, file);
    } catch (IOException e) {
      throw new UncheckedIOException(Failures.about(file, e));
    }
  }
}
