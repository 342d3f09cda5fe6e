package io.github.catanengine.examples.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.bots.BotFactory;
import io.github.catanengine.bots.BotRegistry;
import io.github.catanengine.bots.Entrant;
import io.github.catanengine.bots.Referee;
import io.github.catanengine.examples.bots.Bots;
import io.github.catanengine.examples.bots.ProgramBot;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How the commands that seat bots read {@code --bots}, and the limits on those bots. */
final class BotOptions {
  /** The help on one entry of {@code --bots}. */
  static final String BOT =
      " A bot is 'NAME KEY=VALUE...', as 'catan bots' lists them, or 'exec:COMMAND' for a program"
          + " that speaks JSON lines. Write a comma within one as \\,";

  private static final Pattern COMMA = Pattern.compile("(?<!\\\\),");
  private static final String NONE = "none";
  private static final String GUESTS_TIME = "10";

  @Option(
      names = "--think-time",
      paramLabel = "SECONDS",
      description =
          "How long a bot may take for an action, or none. Default: "
              + GUESTS_TIME
              + " if a plugin's bot or a program plays, else none.")
  @Nullable String thinkTime;

  @Option(
      names = "--max-offers",
      paramLabel = "N",
      description = "How many offers a bot may make in a turn, or none for any. Default: 20.")
  String maxOffers = "20";

  /** Some entrants, and the referee that holds them to the options' limits. */
  record Lineup(List<Entrant> entrants, Referee referee) {}

  /**
   * Reads the values of {@code --bots}.
   *
   * @throws IllegalArgumentException if they or the limits are wrong
   */
  Lineup lineup(List<String> values, BotRegistry registry, BotLog log) {
    List<String> bots =
        values.stream()
            .flatMap(COMMA::splitAsStream)
            .map(bot -> bot.replace("\\,", ",").strip())
            .toList();
    checkArgument(values.isEmpty() || !bots.isEmpty(), "--bots names no bot");
    // A bot that has several seats is set up once.
    Map<String, Entrant> made = new HashMap<>();
    List<Entrant> entrants =
        bots.stream()
            .map(bot -> made.computeIfAbsent(bot, text -> entrant(text, registry, log)))
            .toList();
    boolean guests = entrants.stream().anyMatch(entrant -> isGuest(entrant, registry));
    return new Lineup(entrants, referee(guests ? GUESTS_TIME : NONE));
  }

  private static Entrant entrant(String bot, BotRegistry registry, BotLog log) {
    return bot.startsWith(ProgramBot.PREFIX)
        ? ProgramBot.entrant(bot.substring(ProgramBot.PREFIX.length()), line -> log.said(bot, line))
        : registry.parse(bot);
  }

  /** The program's own bots need no clock, and without one their games always repeat. */
  private static boolean isGuest(Entrant entrant, BotRegistry registry) {
    List<BotFactory> own = Bots.registry().factories();
    return entrant.name().startsWith(ProgramBot.PREFIX)
        || !own.contains(registry.factory(entrant.name().split(" ", 2)[0]));
  }

  private Referee referee(String usualTime) {
    Referee referee = Referee.standard();
    String time = thinkTime == null ? usualTime : thinkTime;
    if (!time.equalsIgnoreCase(NONE)) {
      checkArgument(
          time.matches("(?=.*[1-9])[0-9]{0,7}(\\.[0-9]{1,3})?"),
          "--think-time is a number of seconds from 0.001, or none, not '%s'",
          time);
      long millis = new BigDecimal(time).movePointRight(3).longValueExact();
      referee = referee.withThinkingTime(Duration.ofMillis(millis));
    }
    if (!maxOffers.equalsIgnoreCase(NONE)) {
      checkArgument(
          maxOffers.matches("[0-9]{1,9}"),
          "--max-offers is a whole number from 0, or none, not '%s'",
          maxOffers);
      referee = referee.withOfferLimit(Integer.parseInt(maxOffers));
    }
    return referee;
  }
}
