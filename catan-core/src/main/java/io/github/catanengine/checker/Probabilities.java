package io.github.catanengine.checker;

import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Verb;

/** Checks the odds of actions. */
final class Probabilities {
  private static final double TOLERANCE = 1e-9;

  private Probabilities() {}

  static void check(Ruleset rules, GameState game, Action action, Odds odds) {
    if (action instanceof Roll && odds.equals(Odds.twoDice())) {
      return;
    }
    Verb<?> added = rules.added(action);
    double sum = 0;
    for (Outcome outcome : odds.outcomes()) {
      sum += odds.probability(outcome);
      if (action instanceof Roll && Odds.twoDice().weight(outcome) == 0) {
        throw new Violation(Law.PROBABILITIES, "%s is not a throw of two dice", outcome);
      } else if (added != null && outcome.faces().size() != added.dice()) {
        throw new Violation(
            Law.PROBABILITIES,
            "'%s' is declared to %s, but can have the outcome %s",
            game.describe(action),
            added.dice() == 0
                ? "draw a name"
                : added.dice() == 1 ? "throw 1 die" : "throw " + added.dice() + " dice",
            outcome);
      }
    }
    if (Math.abs(sum - 1) > TOLERANCE) {
      throw new Violation(
          Law.PROBABILITIES, "the probabilities of '%s' sum to %s", game.describe(action), sum);
    }
  }
}
