package io.github.catanengine.examples.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.bots.Bot;
import io.github.catanengine.examples.cli.BotOptions.Lineup;
import io.github.catanengine.examples.table.Host;
import io.github.catanengine.examples.table.TableServer;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.GameRecord;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.BindException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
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

  @Option(names = "--as", paramLabel = "PLAYER", description = "Your seat. Default: the first.")
  @Nullable String seat;

  @Option(
      names = {"--bots", "--bot"},
      paramLabel = "BOT,...",
      description =
          "Your opponents: one bot for all, or one for each in the order of the seats. Default:"
              + " expert."
              + BotOptions.BOT)
  List<String> bots = new ArrayList<>(List.of("expert"));

  @Option(names = "--port", paramLabel = "N", description = "The port. Default: any free one.")
  int port;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Keep the game's record in a new file, or in the one that you resume.")
  @Nullable Path save;

  @Option(
      names = "--resume",
      paramLabel = "FILE",
      description = "Play on from the end of a record.")
  @Nullable Path resume;

  @Override
  public Integer call() throws IOException {
    checkArgument(port >= 0 && port <= 65535, "--port is from 0 to 65535, not %s", port);
    // Only a game that is meant to be repeated has dice that could be foreseen.
    RandomGenerator chance =
        game.seed == null ? new SecureRandom() : new SplittableRandom(game.seed);
    BotLog log = new BotLog(spec.commandLine().getErr());
    Lineup lineup = limits.lineup(bots, plugins.bots(), log);
    History past = resume == null ? begin(lineup) : load(resume, lineup);
    checkSaveLosesNothing();
    GameState now = past.state();
    Player person = seat == null ? now.players().get(0) : now.player(seat);
    try (Opponents opponents = new Opponents(lineup, now.players(), person, log)) {
      Function<Player, Bot> bot =
          player -> opponents.seat(player, new SplittableRandom(chance.nextLong()));
      Host host = new Host(past, person, bot, chance);
      Host.Saver saver = history -> save(history, opponents.notes());
      host.annotateWith(opponents::notes);
      host.saveWith(saver);
      return serve(host, saver, past);
    }
  }

  private History begin(Lineup lineup) {
    int named = lineup.entrants().size();
    return History.of(
        GameState.start(
            named > 1
                ? game.config(plugins.registry(), named + 1)
                : game.config(plugins.registry())));
  }

  private History load(Path record, Lineup lineup) throws IOException {
    for (String option : List.of("--players", "--option", "--variant", "--board", "--without")) {
      checkArgument(
          !spec.commandLine().getParseResult().hasMatchedOption(option),
          "%s does not go with --resume: the record says which game it is",
          option);
    }
    checkArgument(!Files.isDirectory(record), "%s: a folder, not a record", record);
    History past = plugins.reader(game.seed).load(record);
    int named = lineup.entrants().size();
    int opponents = past.state().players().size() - 1;
    checkArgument(
        named == 1 || named == opponents, "%s bots are named for %s opponent(s)", named, opponents);
    return past;
  }

  private void checkSaveLosesNothing() throws IOException {
    checkArgument(
        save == null || !Files.exists(save) || (resume != null && Files.isSameFile(save, resume)),
        "--save %s exists already: add --resume to play on from it, or name another file",
        save);
  }

  private void save(History history, List<String> notes) throws IOException {
    if (save != null) {
      try {
        GameRecord.save(history, notes, save);
      } catch (IOException e) {
        throw Failures.about(save, e);
      }
    }
  }

  private int serve(Host host, Host.Saver saver, History past) throws IOException {
    BlockingQueue<Throwable> faults = new LinkedBlockingQueue<>();
    try (TableServer server = TableServer.start(host, port, faults::add)) {
      // Only now, so that a port that is taken leaves no file behind.
      saver.save(past);
      PrintWriter out = spec.commandLine().getOut();
      String ending = save == null ? "ends the game." : "stops, and " + save + " keeps the game.";
      out.println("Open " + server.address() + " to play. Ctrl+C " + ending);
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
