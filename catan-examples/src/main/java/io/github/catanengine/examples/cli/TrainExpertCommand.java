package io.github.catanengine.examples.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.GameConfig;
import io.github.catanengine.bots.Expert;
import io.github.catanengine.model.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code catan train-expert}: learns the expert's weights by self-play. */
@Command(
    name = "train-expert",
    description = "Let the expert bot learn by playing against itself, and write its weights.",
    footer = "%nExit status: 0 if the weights are written, 2 for a wrong call.")
final class TrainExpertCommand implements Callable<Integer> {
  private static final int MORE_POINTS = 3;

  @Spec CommandSpec spec = CommandSpec.create();
  @Mixin PluginOptions plugins = new PluginOptions();
  @Mixin GameOptions game = new GameOptions();

  @Parameters(paramLabel = "OUT", description = "The file of weights to write.")
  Path out = Path.of("");

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "How many games to play. Default: 10000.")
  int games = 10_000;

  @Option(
      names = "--from",
      paramLabel = "FILE",
      description = "The weights to go on from. Default: those of the untrained expert.")
  @Nullable Path from;

  @Option(
      names = "--mix",
      description =
          "Play a third of the games without player trades, a sixth to three more points, and a sixth with one player fewer.")
  boolean mix;

  @Override
  public Integer call() throws IOException {
    checkArgument(games > 0, "--games is 1 or more, not %s", games);
    // Training takes long, so a wrong file is found out before it.
    checkArgument(!Files.isDirectory(out), "%s: a folder, not a file", out);
    Path folder = out.toAbsolutePath().resolveSibling("");
    checkArgument(Files.isDirectory(folder), "%s: no such folder", folder);
    Expert expert = start().trained(tables(), games, new SplittableRandom(game.seed()));
    OutputFile.write(out, expert.weights());
    spec.commandLine()
        .getOut()
        .println("Wrote " + out + " after " + games + " games with seed " + game.seed() + ".");
    return 0;
  }

  private Expert start() throws IOException {
    if (from == null) {
      return Expert.untrained();
    }
    try {
      return Expert.untrained().withWeights(Files.readString(from));
    } catch (IOException e) {
      throw Failures.about(from, e);
    }
  }

  private List<GameConfig> tables() {
    GameConfig usual = game.config(plugins.registry());
    if (!mix) {
      return List.of(usual);
    }
    Options options = usual.options();
    GameConfig silent = usual.toBuilder().options(options.withPlayerTrades(false)).build();
    GameConfig longer =
        usual.toBuilder()
            .options(options.withVictoryPoints(options.victoryPoints() + MORE_POINTS))
            .build();
    GameConfig smaller =
        usual.toBuilder().players(GameOptions.NAMES.subList(0, usual.players().size() - 1)).build();
    return List.of(usual, silent, usual, silent, longer, smaller);
  }
}
