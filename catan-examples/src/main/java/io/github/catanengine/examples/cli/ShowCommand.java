package io.github.catanengine.examples.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.GameState;
import io.github.catanengine.PlayerView;
import io.github.catanengine.record.RecordReader;
import io.github.catanengine.svg.BoardSvg;
import io.github.catanengine.svg.BoardText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code catan show}: draws a record's position. */
@Command(
    name = "show",
    description = "Draw the position of a record, as text or as SVG.",
    footer = "%nExit status: 0 if it is drawn, 1 if the record is wrong, 2 for a wrong call.")
final class ShowCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();
  @Mixin PluginOptions plugins = new PluginOptions();

  @Parameters(paramLabel = "FILE", description = "The record.")
  Path file = Path.of("");

  @Option(
      names = "--line",
      paramLabel = "N",
      description = "Draw the game as it is after this line. Default: the last.")
  int line = Integer.MAX_VALUE;

  @Option(names = "--svg", paramLabel = "OUT", description = "Write an SVG file instead of text.")
  @Nullable Path svg;

  @Option(
      names = "--as",
      paramLabel = "PLAYER",
      description = "List this player's cards in the text.")
  @Nullable String viewer;

  @Option(names = "--seed", paramLabel = "N", description = "A seed for a record that has none.")
  @Nullable Long seed;

  @Override
  public Integer call() throws IOException {
    checkArgument(!Files.isDirectory(file), "%s: a folder, not a record", file);
    RecordReader reader = plugins.reader(seed);
    GameState game = reader.upToLine(line).load(file).state();
    PlayerView view = viewer == null ? game.onlookerView() : game.view(game.player(viewer));
    if (svg == null) {
      BoardText.of(view).lines().forEach(spec.commandLine().getOut()::println);
    } else {
      checkArgument(
          !Files.exists(svg) || !Files.isSameFile(svg, file), "--svg %s is the record itself", svg);
      OutputFile.write(svg, BoardSvg.standard().withHexNames(true).draw(view));
    }
    return 0;
  }
}
