package io.github.catanengine.examples.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.github.catanengine.GameConfig;
import io.github.catanengine.History;
import io.github.catanengine.checker.CheckReport;
import io.github.catanengine.checker.Law;
import io.github.catanengine.checker.VariantChecker;
import io.github.catanengine.record.RecordReader;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code catan check-variant}: runs the checker and prints its report. */
@Command(
    name = "check-variant",
    description = "Play many games with a variant, and check that it is sound.",
    footer = "%nExit status: 0 if every law holds, 1 if one is broken, 2 for a wrong call.")
final class CheckVariantCommand implements Callable<Integer> {
  /** As many as a report has sample games. */
  private static final int GAMES_AGAIN = 3;

  @Spec CommandSpec spec = CommandSpec.create();

  @Mixin PluginOptions plugins = new PluginOptions();

  @Parameters(index = "0", paramLabel = "NAME", description = "The variant.")
  String name = "";

  @Parameters(index = "1..*", paramLabel = "KEY=VALUE", description = "Its settings.")
  List<String> settings = new ArrayList<>();

  @Option(
      names = "--variant",
      paramLabel = "'NAME KEY=VALUE'",
      description = "Play with another variant too. Repeatable.")
  List<String> others = new ArrayList<>();

  @Option(
      names = "--board",
      paramLabel = "FILE",
      description =
          "Play on the board of a record or a bare header, with its variants. Default: boards vary.")
  @Nullable String board;

  @Option(
      names = "--without",
      paramLabel = "NAME",
      description = "Leave out a variant of the board's file. Repeatable.")
  List<String> without = new ArrayList<>();

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "How many games to check. Default: 40.")
  @Nullable Integer games;

  @Option(names = "--seed", paramLabel = "N", description = "Decides all games. Default: 1.")
  @Nullable Long seed;

  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each processor.")
  @Nullable Integer threads;

  @Option(
      names = "--players",
      paramLabel = "N",
      description = "How many play. Default: every number that the variants allow.")
  @Nullable Integer players;

  @Option(
      names = "--option",
      paramLabel = "KEY=VALUE",
      description = "Set an option, and keep the others standard. Repeatable. Default: all vary.")
  List<String> options = new ArrayList<>();

  @Option(
      names = "--step-cap",
      paramLabel = "N",
      description = "Give a game up after this many steps. Default: 10000.")
  @Nullable Integer stepCap;

  @Option(
      names = "--unfinished",
      paramLabel = "SHARE",
      description = "The share of games that may reach the cap. Default: 0.1.")
  @Nullable Double unfinished;

  @Option(
      names = "--compare",
      paramLabel = "N",
      description = "How many games to compare with the base game. Default: 1000.")
  @Nullable Integer compare;

  @Option(
      names = "--patience",
      paramLabel = "SECONDS",
      description = "Give up on a hook that has not returned after this long. Default: 5.")
  @Nullable Integer patience;

  @Option(names = "--one-jvm", description = "Do not play some games again in other JVMs.")
  boolean oneJvm;

  @Option(names = SecondJvm.TRANSCRIBE, hidden = true)
  @Nullable Path transcribe;

  @Option(names = "--quick", description = "Check the costly laws on few steps, for many games.")
  boolean quick;

  @Option(
      names = "--replay",
      paramLabel = "FILE",
      description = "Check only the game in a record, such as a failure's.")
  @Nullable Path replay;

  @Override
  public Integer call() throws IOException {
    VariantChecker checker = checker();
    if (transcribe != null) {
      Files.write(transcribe, new Transcript(gamesAgain(checker)).text());
      return 0;
    }
    return replay == null ? run(checker) : replay(checker, RecordReader.text(replay));
  }

  private int run(VariantChecker checker) {
    CheckReport report;
    try (CheckDisplay display = new CheckDisplay(spec.commandLine().getErr())) {
      report = checker.onProgress(display).run();
    }
    List<History> samples = report.sampleGames();
    Optional<Transcript.Difference> difference =
        report.passed() ? elsewhere(samples, samples.size()) : Optional.empty();
    if (difference.isPresent()) {
      String subject =
          samples.get(0).start().variants().stream().map(Variant::name).collect(joining(" + "));
      print(
          subject + ": FAILED\n\n" + broken(difference.get()) + "\n\n" + difference.get().record());
      return Catan.FAILED;
    }
    print(report.toString());
    return report.passed() ? 0 : Catan.FAILED;
  }

  private int replay(VariantChecker checker, String record) {
    Optional<String> failure =
        checker
            .replay(record)
            .map(found -> "Broken law " + found)
            .or(
                () ->
                    elsewhere(List.of(parse(record)), GAMES_AGAIN)
                        .map(CheckVariantCommand::broken));
    print(failure.orElse("Every law holds"));
    return failure.isEmpty() ? 0 : Catan.FAILED;
  }

  /** Holds some games against other JVMs. That none can be run is no fault of the variants. */
  private Optional<Transcript.Difference> elsewhere(List<History> played, int jvms) {
    if (oneJvm) {
      return Optional.empty();
    }
    List<String> words = spec.root().commandLine().getParseResult().originalArgs();
    try {
      return SecondJvm.compare(
          new Transcript(played),
          words.subList(words.indexOf(spec.name()) + 1, words.size()),
          jvms);
    } catch (IOException e) {
      spec.commandLine()
          .getErr()
          .println("catan: hash order was not checked in a second JVM: " + e.getMessage());
      return Optional.empty();
    }
  }

  /** Returns the games that the first JVM has played, with no more checks than that takes. */
  private List<History> gamesAgain(VariantChecker checker) throws IOException {
    if (replay != null) {
      return List.of(parse(RecordReader.text(replay)));
    }
    return checker
        .games(Math.min(requireNonNullElse(games, GAMES_AGAIN), GAMES_AGAIN))
        .thorough(false)
        .costlyShare(0)
        .unfinishedShare(1)
        .comparisonGames(0)
        .run()
        .sampleGames();
  }

  private History parse(String record) {
    return plugins.reader(requireNonNullElse(seed, 1L)).parse(record);
  }

  private static String broken(Transcript.Difference difference) {
    return "Broken law " + Law.DETERMINISM + ": " + difference.message();
  }

  private void print(String text) {
    text.lines().forEach(spec.commandLine().getOut()::println);
  }

  private BoardOption board() {
    if (board == null) {
      return BoardOption.USUAL;
    }
    BoardOption map = BoardOption.of(board, plugins.registry(), requireNonNullElse(seed, 1L));
    checkArgument(
        map.file().isPresent(),
        "--board takes a file here, such as a header with 'board %s'",
        board);
    return map;
  }

  private VariantChecker checker() {
    for (VariantFactory other : plugins.registry().factories()) {
      checkArgument(
          !settings.contains(other.name()), "add a second variant with --variant %s", other.name());
    }
    BoardOption map = board();
    List<String> named = new ArrayList<>(others);
    named.add(0, name + " " + String.join(" ", settings));
    VariantChecker checker =
        VariantChecker.of(map.variants(plugins.registry(), named, without)).thorough(!quick);
    map.file().flatMap(GameConfig::customBoard).ifPresent(checker::board);
    Optional.ofNullable(games).ifPresent(checker::games);
    Optional.ofNullable(seed).ifPresent(checker::seed);
    Optional.ofNullable(threads).ifPresent(checker::threads);
    Optional.ofNullable(players).ifPresent(checker::players);
    Optional.ofNullable(stepCap).ifPresent(checker::stepCap);
    Optional.ofNullable(unfinished).ifPresent(checker::unfinishedShare);
    Optional.ofNullable(patience).map(Duration::ofSeconds).ifPresent(checker::patience);
    Optional.ofNullable(compare).ifPresent(checker::comparisonGames);
    return options.isEmpty() ? checker : checker.options(GameOptions.parse(options));
  }
}
