package io.github.catanengine.examples.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.catanengine.GameConfig;
import io.github.catanengine.bots.Entrant;
import io.github.catanengine.bots.Estimate;
import io.github.catanengine.bots.Results;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What {@code catan simulate} prints, for people and for scripts. */
record SimulationReport(
    GameConfig config, List<Entrant> entrants, long firstGame, Results results, double seconds) {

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
        lines.add(
            wins(entrants.get(i).name(), results.winsOfEntrant(i), results.winRateOfEntrant(i)));
      }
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

  private static String heading(String title, String count, String figure) {
    return format("%n%-14s %9s %8s   95%% interval", title, count, figure);
  }

  private static String wins(String name, long wins, Estimate share) {
    return format(
        "  %-12s %9d %7.1f%%   %.1f%% to %.1f%%",
        name, wins, 100 * share.value(), 100 * share.low(), 100 * share.high());
  }

  private static String length(String unit, Estimate mean) {
    return format("  %-22s %8.1f", unit, mean.value())
        + (Double.isFinite(mean.high()) ? format("   %.1f to %.1f", mean.low(), mean.high()) : "");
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
