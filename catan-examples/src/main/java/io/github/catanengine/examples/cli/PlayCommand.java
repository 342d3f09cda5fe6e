package io.github.catanengine.examples.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.GameState;
import io.github.catanengine.bots.Bot;
import io.github.catanengine.examples.cli.BotOptions.Lineup;
import io.github.catanengine.examples.table.Host;
import io.github.catanengine.examples.table.TableServer;
import io.github.catanengine.model.Player;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.BindException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code catan play}: serves a game against bots until the program is stopped, or fails. */
@Command(name = "play", description = "Play a game against bots in your browser.")
final class PlayCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();
  @Mixin PluginOptions plugins = new PluginOptions();
  @Mixin GameOptions game = new GameOptions();
  @Mixin BotOptions limits = new BotOptions();

  @Option(names = "--as", paramLabel = "PLAYER", description = "Your seat. Default: red.")
  String seat = "red";

  @Option(
      names = {"--bots", "--bot"},
      paramLabel = "BOT,...",
      description =
          "Your opponents: one bot for all, or one for each in the order of the seats. Default:"
              + " greedy."
              + BotOptions.BOT)
  List<String> bots = new ArrayList<>(List.of("greedy"));

  @Option(names = "--port", paramLabel = "N", description = "The port. Default: any free one.")
  int port;

  @Override
  public Integer call() throws IOException {
    checkArgument(port >= 0 && port <= 65535, "--port is from 0 to 65535, not %s", port);
    // Only a game that is meant to be repeated has dice that could be foreseen.
    RandomGenerator chance =
        game.seed == null ? new SecureRandom() : new SplittableRandom(game.seed);
    BotLog log = new BotLog(spec.commandLine().getErr());
    Lineup lineup = limits.lineup(bots, plugins.bots(), log);
    int named = lineup.entrants().size();
    GameState start =
        GameState.start(
            named > 1
                ? game.config(plugins.registry(), named + 1)
                : game.config(plugins.registry()));
    Player person = start.player(seat);
    try (Opponents opponents = new Opponents(lineup, start.players(), person, log)) {
      Function<Player, Bot> bot =
          player -> opponents.seat(player, new SplittableRandom(chance.nextLong()));
      return serve(new Host(start, person, bot, chance));
    }
  }

  private int serve(Host host) throws IOException {
    BlockingQueue<Throwable> faults = new LinkedBlockingQueue<>();
    try (TableServer server = TableServer.start(host, port, faults::add)) {
      PrintWriter out = spec.commandLine().getOut();
      out.println("Open " + server.address() + " to play. Ctrl+C ends the game.");
      // Without its address, nobody could find the game.
      return out.checkError()
          ? Catan.WRONG_CALL
          : Failures.bug(faults.take(), spec.commandLine().getErr());
    } catch (BindException e) {
      throw new IOException("cannot listen on port " + port + ": " + e.getMessage(), e);
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
      return 0;
    }
  }
}
