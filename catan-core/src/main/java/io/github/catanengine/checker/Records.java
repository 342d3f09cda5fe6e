package io.github.catanengine.checker;

import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.actions.Action;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.record.RecordReader;
import java.util.List;

/** Checks that records read back. */
final class Records {
  private Records() {}

  static void checkRoundTrip(Seating seating, History game) {
    Violation.under(
        Law.RECORDS,
        () -> {
          History read =
              RecordReader.standard()
                  .withVariants(seating.registry())
                  .parse(GameRecord.write(game));
          if (!read.equals(game)) {
            throw new Violation(
                Law.RECORDS, "the record reads back as another game%s", gap(game, read));
          }
        });
  }

  private static String gap(History game, History read) {
    List<Events> steps = game.steps();
    List<Events> others = read.steps();
    for (int i = 0; i < Math.min(steps.size(), others.size()); i++) {
      if (game.start().equals(read.start()) && !steps.get(i).equals(others.get(i))) {
        return ": step " + (i + 1) + " gave " + steps.get(i) + ", and then " + others.get(i);
      }
    }
    return ", from the start";
  }

  /** Checks the lines of those among some actions that variants add. */
  static void checkLines(Ruleset rules, GameState game, List<Action> actions) {
    for (Action action : actions) {
      if (rules.added(action) != null) {
        Violation.under(Law.RECORDS, () -> checkLine(game, action));
      }
    }
  }

  private static void checkLine(GameState game, Action action) {
    String line = GameRecord.line(game.config(), action);
    Action read = GameRecord.action(game.config(), line);
    if (!read.equals(action)) {
      throw new Violation(Law.RECORDS, "%s is written '%s', which reads as %s", action, line, read);
    }
  }
}
