package io.github.catanengine.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.catanengine.GameConfig;
import io.github.catanengine.bots.Entrant;
import io.github.catanengine.examples.cli.BotOptions.Lineup;
import io.github.catanengine.examples.learning.Terms;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

/** Lets the Python environments name their games and bots in the words of the command line. */
public final class EnvironmentOptions {
  private static final String SELF = "self";

  @Mixin final GameOptions game = new GameOptions();
  @Mixin final PluginOptions plugins = new PluginOptions();

  private EnvironmentOptions() {}

  /**
   * Returns the terms of an environment.
   *
   * @param arguments such as {@code --variant=soccer-field} and {@code --plugin=mine.jar}
   * @param opponents clockwise from the learner: bots, or {@code self} for the learner again
   * @throws IllegalArgumentException if they are wrong or do not go together
   */
  public static Terms parse(String[] arguments, String[] opponents, int turnLimit) {
    EnvironmentOptions options = CommandLine.populateCommand(new EnvironmentOptions(), arguments);
    GameConfig config = options.game.config(options.plugins.registry(), 1 + opponents.length);
    List<String> bots =
        Arrays.stream(opponents)
            .filter(opponent -> !opponent.equals(SELF))
            .map(bot -> bot.replace(",", "\\,"))
            .toList();
    BotLog log = new BotLog(new PrintWriter(System.err, true, UTF_8));
    Lineup lineup = new BotOptions().lineup(bots, options.plugins.bots(), log);
    Iterator<Entrant> entrants = lineup.entrants().iterator();
    List<Optional<Entrant>> seated = new ArrayList<>();
    for (String opponent : opponents) {
      seated.add(opponent.equals(SELF) ? Optional.empty() : Optional.of(entrants.next()));
    }
    return new Terms(config, seated, lineup.referee(), turnLimit);
  }
}
