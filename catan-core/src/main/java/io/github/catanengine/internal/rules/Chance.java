package io.github.catanengine.internal.rules;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BuyCard;
import io.github.catanengine.actions.MoveRobber;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.RefusedException;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.ruleset.AddedAction;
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
    Refusal refusal = Legality.check(s, action);
    if (refusal != null) {
      throw new RefusedException(refusal);
    }
    return odds(s, action);
  }

  /** Returns the odds of a legal action, with tickets in the order in which its rule reads them. */
  public static Odds odds(State s, Action action) {
    if (action instanceof Roll) {
      return Rolling.odds(s);
    } else if (action instanceof BuyCard) {
      return Development.odds(s);
    } else if (action instanceof MoveRobber move && move.victim().isPresent()) {
      return s.rules().box.unpack(s.hand(move.victim().get().seat())).odds();
    }
    AddedAction<?> added = s.rules().hooks.ruleOf(action);
    return added == null ? Odds.none() : AddedActions.odds(s, added, action);
  }

  /** Checks an outcome of a legal action. */
  public static @Nullable Refusal check(State s, Action action, Outcome outcome) {
    return odds(s, action).weight(outcome) > 0 ? null : impossible(s, action, outcome);
  }

  private static Refusal impossible(State s, Action action, Outcome outcome) {
    String reason;
    if (action instanceof Roll && Odds.twoDice().weight(outcome) > 0) {
      reason = Rolling.whyNot(s, outcome);
    } else if (action instanceof BuyCard) {
      reason = "the deck holds no " + outcome;
    } else if (action instanceof MoveRobber move && move.victim().isPresent()) {
      reason = move.victim().get() + " holds no " + outcome;
    } else {
      reason =
          odds(s, action).isEmpty()
              ? "that action leaves nothing to chance"
              : outcome + " cannot come up here";
    }
    return Refusal.of(Refusal.Code.IMPOSSIBLE_OUTCOME, reason);
  }

  /** Returns a ticket for an action's outcome, or throws the refusal of either. */
  public static int ticket(State s, Action action, Outcome outcome) {
    Odds odds = oddsIfLegal(s, action);
    if (odds.weight(outcome) == 0) {
      throw new RefusedException(impossible(s, action, outcome));
    }
    int ticket = 0;
    for (int i = 0; !odds.outcomes().get(i).equals(outcome); i++) {
      ticket += odds.weight(odds.outcomes().get(i));
    }
    return ticket;
  }

  /** Draws a ticket for an action if it needs one, or throws its refusal. */
  public static int ticket(State s, Action action, RandomGenerator random) {
    Odds odds = oddsIfLegal(s, action);
    return odds.isEmpty() ? State.NONE : random.nextInt(odds.totalWeight());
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
