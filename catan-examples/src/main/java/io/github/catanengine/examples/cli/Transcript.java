package io.github.catanengine.examples.cli;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.record.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** All that some games show, as lines of text that two JVMs can compare. */
final class Transcript {
  /** How many characters a message shows before the first that differs, and in all. */
  private static final int CONTEXT = 60;

  private static final int EXCERPT = 160;

  /** One thing that a game shows after some steps. */
  private record Line(History game, int steps, String subject, String text) {}

  /** Where another JVM first went another way, and the record that leads there. */
  record Difference(String message, String record) {}

  private final List<Line> lines = new ArrayList<>();

  Transcript(List<History> games) {
    games.forEach(this::add);
  }

  private void add(History game) {
    GameJson json = GameJson.standard();
    GameConfig config = game.start().config();
    lines.add(new Line(game, 0, "the configuration", json.write(config)));
    addList(game, 0, game.start());
    int steps = 0;
    for (Events step : game.steps()) {
      steps++;
      lines.add(new Line(game, steps, "the last step's events", json.write(config, step)));
      addList(game, steps, step.state());
    }
    lines.add(new Line(game, steps, "the last state", json.write(game.state())));
  }

  private void addList(History game, int steps, GameState state) {
    GameConfig config = game.start().config();
    List<String> legal =
        Lists.transform(state.legalActions(), action -> GameRecord.line(config, action));
    lines.add(new Line(game, steps, "the legal list", String.join(", ", legal)));
  }

  List<String> text() {
    return Lists.transform(lines, Line::text);
  }

  /** Compares this with another JVM's text. */
  Optional<Difference> against(List<String> theirs) {
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      String other = i < theirs.size() ? theirs.get(i) : "a game that breaks a law";
      if (!line.text().equals(other)) {
        int from = Math.max(0, Strings.commonPrefix(line.text(), other).length() - CONTEXT);
        String message =
            String.join(
                "\n",
                "a second JVM disagrees about " + line.subject(),
                "  here:  " + excerpt(line.text(), from),
                "  there: " + excerpt(other, from),
                "Look for a rule that depends on the order of a HashSet, a HashMap, Set.of or"
                    + " Map.of, or on a hashCode.");
        return Optional.of(
            new Difference(message, GameRecord.write(line.game().upTo(line.steps()))));
      }
    }
    return Optional.empty();
  }

  private static String excerpt(String text, int from) {
    return (from > 0 ? "..." : "") + Ascii.truncate(text.substring(from), EXCERPT, "...");
  }
}
