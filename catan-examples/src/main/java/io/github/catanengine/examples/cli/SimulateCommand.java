package io.github.catanengine.examples.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Stopwatch;
import io.github.catanengine.bots.Results;
import io.github.catanengine.bots.Tournament;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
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
            + "%nExit status: 0 if all went well, 1 if a bot failed in some game, 2 for a wrong call, 130 after Ctrl-C.")
final class SimulateCommand implements Callable<Integer> {
  private static final int MOST_THREADS = 1024;

  @Spec CommandSpec spec = CommandSpec.create();

  @Mixin TournamentOptions options = new TournamentOptions();

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "How many games to play at once. Default: one for each processor.")
  int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

  @Override
  public Integer call() throws IOException {
    checkArgument(
        threads > 0 && threads <= MOST_THREADS,
        "--threads must be from 1 to %s, not %s",
        MOST_THREADS,
        threads);
    PrintWriter err = spec.commandLine().getErr();
    Tournament.Builder builder = options.tournament(new BotLog(err)).threads(threads);
    String notice = "finishing the games under way, with seed " + options.game.seed();
    try (Interruption interruption = new Interruption(err, notice)) {
      return playAndReport(builder.stopWhen(interruption::isRequested), err);
    }
  }

  private int playAndReport(Tournament.Builder builder, PrintWriter err) {
    try {
      Stopwatch time = Stopwatch.createUnstarted();
      Results results = play(builder, time, err);
      return options.report(builder.build(), results, time.elapsed(), spec.commandLine().getOut());
    } catch (IllegalStateException | Error e) {
      err.println("catan: stopped the games with seed " + options.game.seed());
      return Failures.bug(e, err);
    } finally {
      err.flush();
    }
  }

  private Results play(Tournament.Builder builder, Stopwatch time, PrintWriter err) {
    try (Progress progress = new Progress(err, "Games", options.games)) {
      if (progress.isShown()) {
        builder.onProgress(progress::stepTo);
      }
      time.start();
      Results results = builder.build().play(options.first, options.first + options.games);
      time.stop();
      return results;
    }
  }
}
