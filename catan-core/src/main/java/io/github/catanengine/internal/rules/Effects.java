package io.github.catanengine.internal.rules;

import static com.google.common.base.Preconditions.checkState;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.ruleset.Amendments;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.StepPlan;
import io.github.catanengine.internal.state.Scratch;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries out actions where variants may have a say: in the step, the price and the effect. */
final class Effects {
  private Effects() {}

  /** Returns whether a move may do anything but what its rule in the base game does. */
  static boolean mayBeAmended(State s, int move) {
    Ruleset rules = s.rules();
    return s.hasAgenda()
        || !rules.catalogue.isBase(move)
        || (rules.hooks.amendments.length > 0
            && rules.hooks.amendments(rules.catalogue.verb(move)).changesEffect());
  }

  /** Counts and carries out a player's legal action, with the odds that it had beforehand. */
  static <A extends Action> void take(State s, int seat, Rule<A> rule, Action taken) {
    A action = rule.type().cast(taken);
    StepPlan step = rule.answered(s, seat);
    boolean amended =
        rule.isAdded() || step != null || s.rules().hooks.amendments(rule).changesEffect();
    Odds odds = amended ? rule.odds(s, action) : Odds.none();
    Outcome outcome =
        odds.isEmpty() ? null : odds.outcomeAt(TurnChanges.foresee(s, odds.totalWeight()));
    if (!s.hasResigned(seat)) {
      TurnChanges.countAction(s, seat); // An empty seat answers within another action.
    }
    PlayerTrading.stopHaggling(s, seat, rule);
    if (!amended) {
      rule.perform(s, seat, action);
      return;
    }
    if (step == null) {
      carryOut(s, seat, rule, action, Scratch.USUAL_PRICE, outcome);
    } else {
      Tasks.take(
          s,
          step,
          seat,
          rule.declines(step.step),
          () -> carryOut(s, seat, rule, action, 0, outcome));
    }
    Reactions.run(s);
  }

  /** Carries out an action for a variant, if the rules allow it at that price. */
  static void run(State s, Action action, long price) {
    Refusal refusal = Legality.check(s, action, price);
    if (refusal != null || !Chance.odds(s, action).isEmpty()) {
      String fault = refusal == null ? "leaves something to chance" : "is refused: " + refusal;
      throw new IllegalArgumentException("'" + GameReader.of(s).describe(action) + "' " + fault);
    }
    carryOut(s, action.player().seat(), Engine.ruleOf(s, action), action, price, null);
  }

  /** The last variant's replacement is outermost, and so has the last word. */
  private static <A extends Action> void carryOut(
      State s, int seat, Rule<A> rule, Action taken, long price, @Nullable Outcome outcome) {
    A action = rule.type().cast(taken);
    List<Amendments.Replacement<?>> replacements = s.rules().hooks.amendments(rule).replacements();
    if (replacements.isEmpty()) {
      perform(s, seat, rule, action, price, outcome);
      return;
    }
    Runnable effect =
        () -> {
          checkStillPossible(s, rule, action, price, outcome);
          perform(s, seat, rule, action, price, outcome);
        };
    for (Amendments.Replacement<?> replacement : replacements) {
      Runnable usual = effect;
      effect =
          () -> OpenTable.offer(s, usual, (table, once) -> replacement.apply(table, action, once));
    }
    effect.run();
  }

  /** The base game's effects trust their checks. A variant's has only operations that do not. */
  private static <A extends Action> void checkStillPossible(
      State s, Rule<A> rule, A action, long price, @Nullable Outcome outcome) {
    if (!rule.isAdded()) {
      Case c = new Case(s, action.player().seat(), rule, action, price, /* explains= */ true);
      if (!rule.check(c, action)) {
        throw new IllegalStateException("'" + action + "' can no longer happen: " + c.refusal());
      }
      checkState(
          outcome == null || rule.odds(s, action).weight(outcome) > 0,
          "%s can no longer come up",
          outcome);
    }
  }

  private static <A extends Action> void perform(
      State s, int seat, Rule<A> rule, A action, long price, @Nullable Outcome outcome) {
    Scratch notes = s.scratch();
    long outerPrice = notes.price;
    int outerTicket = s.supplied();
    notes.price = price;
    notes.outcome = outcome;
    if (outcome != null && !rule.isAdded()) {
      s.supply(Chance.ticketOf(rule.odds(s, action), outcome));
    }
    try {
      rule.perform(s, seat, action);
    } finally {
      notes.price = outerPrice;
      s.supply(outerTicket);
    }
  }
}
