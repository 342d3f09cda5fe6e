package io.github.catanengine.examples.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.History;
import io.github.catanengine.model.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A command that reads one record and draws something of it, as text or as SVG. */
@Command(footer = "%nExit status: 0 if it is drawn, 1 if the record is wrong, 2 for a wrong call.")
abstract class PictureCommand implements Callable<Integer> {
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
      description = "End the text with more about this player's cards.")
  @Nullable String viewer;

  @Option(names = "--seed", paramLabel = "N", description = "A seed for a record that has none.")
  @Nullable Long seed;

  abstract String asText(History game, Optional<Player> player);

  abstract String asSvg(History game, Optional<Player> player);

  @Override
  public final Integer call() throws IOException {
    checkArgument(!Files.isDirectory(file), "%s: a folder, not a record", file);
    History game = plugins.reader(seed).upToLine(line).load(file);
    Optional<Player> player = Optional.ofNullable(viewer).map(game.state()::player);
    if (svg == null) {
      asText(game, player).lines().forEach(spec.commandLine().getOut()::println);
    } else {
      checkArgument(
          !Files.exists(svg) || !Files.isSameFile(svg, file), "--svg %s is the record itself", svg);
      OutputFile.write(svg, asSvg(game, player));
    }
    return 0;
  }
}
