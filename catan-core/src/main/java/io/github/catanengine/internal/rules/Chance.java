package io.github.catanengine.internal.rules;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.RefusedException;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The odds of actions, and the tickets that stand for outcomes from outside. */
public final class Chance {
  private Chance() {}

  /** Returns the odds of an action, or throws its refusal. */
  public static Odds oddsIfLegal(State s, Action action) {
    Engine.admit(s, action);
    return odds(s, action);
  }

  /** Returns the odds of a legal action, with tickets in the order in which its rule reads them. */
  public static Odds odds(State s, Action action) {
    return odds(s, Engine.ruleOf(s, action), action);
  }

  private static <A extends Action> Odds odds(State s, Rule<A> rule, Action action) {
    return rule.odds(s, rule.type().cast(action));
  }

  /** Checks an outcome of a legal action. */
  public static @Nullable Refusal check(State s, Action action, Outcome outcome) {
    return odds(s, action).weight(outcome) > 0
        ? null
        : impossible(s, Engine.ruleOf(s, action), action, outcome);
  }

  private static <A extends Action> Refusal impossible(
      State s, Rule<A> rule, Action action, Outcome outcome) {
    return Refusal.of(
        Refusal.Code.IMPOSSIBLE_OUTCOME, rule.whyNot(s, rule.type().cast(action), outcome));
  }

  /** Returns a ticket for an action's outcome, or throws the refusal of either. */
  public static int ticket(State s, Action action, Outcome outcome) {
    Odds odds = oddsIfLegal(s, action);
    if (odds.weight(outcome) == 0) {
      throw new RefusedException(impossible(s, Engine.ruleOf(s, action), action, outcome));
    }
    return ticketOf(odds, outcome);
  }

  /** Draws a ticket for an action if it needs one, or throws its refusal. */
  public static int ticket(State s, Action action, RandomGenerator random) {
    Odds odds = oddsIfLegal(s, action);
    return odds.isEmpty() ? State.NONE : random.nextInt(odds.totalWeight());
  }

  /** Returns the first ticket of an outcome that can happen. */
  static int ticketOf(Odds odds, Outcome outcome) {
    int ticket = 0;
    for (int i = 0; !odds.outcomes().get(i).equals(outcome); i++) {
      ticket += odds.weight(odds.outcomes().get(i));
    }
    return ticket;
  }

  /** Returns the outcome that a legal action has with a ticket, or with NONE from the seed. */
  public static Optional<Outcome> outcome(State s, Action action, int ticket) {
    Odds odds = odds(s, action);
    if (odds.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        odds.outcomeAt(ticket == State.NONE ? TurnChanges.foresee(s, odds.totalWeight()) : ticket));
  }
}
