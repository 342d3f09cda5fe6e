package io.github.catanengine.examples.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Strings;
import io.github.catanengine.GameConfig;
import io.github.catanengine.bots.Entrant;
import io.github.catanengine.bots.Estimate;
import io.github.catanengine.bots.Results;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** What {@code catan simulate} prints, for people and for scripts. */
record SimulationReport(
    GameConfig config, List<Entrant> entrants, long firstGame, Results results, double seconds) {

  static boolean hasFaults(Results results) {
    return IntStream.range(0, results.seats()).anyMatch(i -> results.faultsOfEntrant(i) > 0);
  }

  String text() {
    List<String> lines = new ArrayList<>();
    lines.add(
        format(
            "%d %s with seed %d%s, %d unfinished",
            results.games(),
            results.games() == 1 ? "game" : "games",
            config.seed().orElseThrow(),
            firstGame == 0 ? "" : " from game " + firstGame,
            results.unfinished()));
    config.variants().forEach(variant -> lines.add("variant " + variant));
    if (entrants.stream().map(Entrant::name).distinct().count() > 1) {
      lines.add(heading("Wins by bot", "wins", "share"));
      for (int i = 0; i < entrants.size(); i++) {
        lines.add(wins(botAt(i), results.winsOfEntrant(i), results.winRateOfEntrant(i)));
      }
    }
    if (hasFaults(results)) {
      lines.add(format("%n%s %9s", pad("Faults by bot"), "games"));
      IntStream.range(0, entrants.size())
          .filter(i -> results.faultsOfEntrant(i) > 0)
          .forEach(
              i -> lines.add(format("%s %9d", pad("  " + botAt(i)), results.faultsOfEntrant(i))));
    }
    lines.add(heading("Wins by seat", "wins", "share"));
    for (int seat = 0; seat < entrants.size(); seat++) {
      lines.add(wins(nameOf(seat), results.winsOfSeat(seat), results.winRateOfSeat(seat)));
    }
    if (results.unfinished() < results.games()) {
      lines.add(heading("Game length", "", "mean"));
      lines.add(length("turns", results.turns()));
      lines.add(length("steps", results.steps()));
    }
    lines.add(format("%n%.1f games a second (%.2f s)", results.games() / seconds, seconds));
    return String.join(System.lineSeparator(), lines);
  }

  private String heading(String title, String count, String figure) {
    return format("%n%s %9s %8s   95%% interval", pad(title), count, figure);
  }

  private String wins(String name, long wins, Estimate share) {
    return format(
        "%s %9d %7.1f%%   %.1f%% to %.1f%%",
        pad("  " + name), wins, 100 * share.value(), 100 * share.low(), 100 * share.high());
  }

  private String length(String unit, Estimate mean) {
    return format("%s %18.1f", pad("  " + unit), mean.value())
        + (Double.isFinite(mean.high()) ? format("   %.1f to %.1f", mean.low(), mean.high()) : "");
  }

  /** Fills the first column, which is as wide as the longest name of a bot needs. */
  private String pad(String text) {
    int longest = entrants.stream().mapToInt(bot -> bot.name().length()).max().orElseThrow();
    return Strings.padEnd(text, 2 + Math.max(12, longest), ' ');
  }

  private String botAt(int entrant) {
    return BotLog.printable(entrants.get(entrant).name());
  }

  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }

  private String nameOf(int seat) {
    return config.players().get(seat).name();
  }

  String json() {
    ObjectNode report = JsonNodeFactory.instance.objectNode();
    // As text, because many JSON readers round whole numbers above 2^53.
    report.put("seed", Long.toString(config.seed().orElseThrow()));
    report.put("firstGame", firstGame);
    report.put("games", results.games());
    report.put("unfinished", results.unfinished());
    ArrayNode variants = report.putArray("variants");
    config.variants().forEach(variant -> variants.add(variant.toString()));
    ArrayNode bots = report.putArray("bots");
    ArrayNode seats = report.putArray("seats");
    for (int i = 0; i < entrants.size(); i++) {
      ObjectNode bot = bots.addObject().put("name", entrants.get(i).name());
      put(bot.put("wins", results.winsOfEntrant(i)), "winRate", results.winRateOfEntrant(i));
      bot.put("faults", results.faultsOfEntrant(i));
      ObjectNode seat = seats.addObject().put("name", nameOf(i));
      put(seat.put("wins", results.winsOfSeat(i)), "winRate", results.winRateOfSeat(i));
    }
    if (results.unfinished() < results.games()) {
      put(report, "turns", results.turns());
      put(report, "steps", results.steps());
    } else {
      report.putNull("turns").putNull("steps");
    }
    ObjectNode counts = report.putObject("counts");
    results.toMap().forEach(counts::put);
    report.put("seconds", seconds);
    report.put("gamesPerSecond", results.games() / seconds);
    return report.toPrettyString();
  }

  private static void put(ObjectNode parent, String name, Estimate estimate) {
    ObjectNode node = parent.putObject(name).put("value", estimate.value());
    if (Double.isFinite(estimate.high())) {
      node.put("low", estimate.low()).put("high", estimate.high());
    } else {
      node.putNull("low").putNull("high");
    }
  }
}
