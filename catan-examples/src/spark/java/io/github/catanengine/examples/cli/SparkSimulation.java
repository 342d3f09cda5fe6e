package io.github.catanengine.examples.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Stopwatch;
import io.github.catanengine.bots.Results;
import io.github.catanengine.bots.Tournament;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Serializable;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaSparkContext;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * {@code catan simulate} as a Spark application. Each task reads the same options and plays a range
 * of game numbers, so one that is retried plays the same games.
 */
@Command(
    name = "spark-submit catan-spark.jar",
    description = "Play many games between bots on Spark's executors, and report who won.")
public final class SparkSimulation implements Callable<Integer> {
  private static final int MOST_TASKS = 100_000;

  @Spec CommandSpec spec = CommandSpec.create();

  @Mixin TournamentOptions options = new TournamentOptions();

  @Option(
      names = "--tasks",
      paramLabel = "N",
      description = "Into how many tasks to split the games. Default: 200.")
  int tasks = 200;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private SparkSimulation() {}

  /** Runs the driver. */
  public static void main(String[] args) {
    int status =
        Catan.run(
            new CommandLine(new SparkSimulation()),
            new PrintWriter(System.out, true, UTF_8),
            new PrintWriter(System.err, true, UTF_8),
            args);
    // In cluster mode, YARN takes any call of exit for a failure.
    if (status != 0) {
      System.exit(status);
    }
  }

  @Override
  public Integer call() throws IOException {
    checkArgument(
        tasks > 0 && tasks <= MOST_TASKS,
        "--tasks must be from 1 to %s, not %s",
        MOST_TASKS,
        tasks);
    PrintWriter err = spec.commandLine().getErr();
    // A wrong call shows here, before any executor is asked for.
    Tournament tournament = options.tournament(new BotLog(err)).build();
    List<Path> files = new ArrayList<>(options.plugins.paths);
    boardFile().ifPresent(files::add);
    for (Path file : files) {
      checkArgument(Files.isRegularFile(file), "%s is a folder: executors need a jar", file);
    }

    SparkConf conf = new SparkConf().setAppName("catan, seed " + options.game.seed());
    try (JavaSparkContext spark = new JavaSparkContext(conf)) {
      files.forEach(file -> spark.addFile(file.toUri().toString()));
      List<Task> ranges = split();
      Stopwatch time = Stopwatch.createStarted();
      Part all = spark.parallelize(ranges, ranges.size()).map(Task::play).reduce(Part::plus);
      err.print(all.log());
      return options.report(
          tournament, Results.fromMap(all.counts()), time.elapsed(), spec.commandLine().getOut());
    }
  }

  private Optional<Path> boardFile() {
    return Optional.ofNullable(options.game.board)
        .filter(word -> BoardOption.named(word).isEmpty())
        .map(Path::of);
  }

  private List<Task> split() {
    List<String> args = List.copyOf(spec.commandLine().getParseResult().originalArgs());
    List<Task> ranges = new ArrayList<>();
    long from = options.first;
    long end = options.first + options.games;
    for (long left = Math.min(tasks, options.games); left > 0; left--) {
      long to = from + (end - from) / left;
      ranges.add(new Task(args, options.game.seed(), from, to));
      from = to;
    }
    return ranges;
  }

  /** Some games, with the driver's arguments, and its seed in case they give none. */
  private record Task(List<String> args, long seed, long from, long to) implements Serializable {
    Part play() throws IOException {
      SparkSimulation call = new SparkSimulation();
      new CommandLine(call).setExpandAtFiles(false).parseArgs(args.toArray(String[]::new));
      TournamentOptions options = call.options;
      options.game.seed = seed;
      options.plugins.paths.replaceAll(Task::localCopy);
      call.boardFile().ifPresent(file -> options.game.board = localCopy(file).toString());

      StringWriter log = new StringWriter();
      Results results = options.tournament(new BotLog(new PrintWriter(log))).build().play(from, to);
      Map<String, Long> counts = Map.copyOf(results.toMap());
      return SimulationReport.hasFaults(results)
          ? new Part(counts, from, log.toString())
          : new Part(counts, Long.MAX_VALUE, "");
    }

    private static Path localCopy(Path file) {
      return Path.of(SparkFiles.get(file.getFileName().toString()));
    }
  }

  /** The counts of some tasks, and the log of just one: the first in which a bot failed. */
  private record Part(Map<String, Long> counts, long from, String log) implements Serializable {
    Part plus(Part other) {
      Results sum = Results.fromMap(counts).plus(Results.fromMap(other.counts));
      Part shown = from <= other.from ? this : other;
      return new Part(Map.copyOf(sum.toMap()), shown.from, shown.log);
    }
  }
}
