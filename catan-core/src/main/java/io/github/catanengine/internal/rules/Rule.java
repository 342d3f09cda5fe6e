package io.github.catanengine.internal.rules;

import io.github.catanengine.actions.Action;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.ruleset.Amendments;
import io.github.catanengine.internal.ruleset.StepPlan;
import io.github.catanengine.internal.ruleset.Verb;
import io.github.catanengine.internal.state.Agenda;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Step;
import io.github.catanengine.spi.Codec;
import org.jspecify.annotations.Nullable;

/**
 * The one declaration of an action, for the base game and for variants: its codec and numbering,
 * its legal forms, its check and its effect. A rule overrides one of the two {@code perform}s.
 */
public abstract class Rule<A extends Action> extends Verb<A> {
  Rule(String variant, Codec<A> codec) {
    super(variant, codec);
  }

  Rule(Codec<A> codec) {
    this(BASE_GAME, codec);
  }

  /** Declares an action of the base game whose codec is derived from its class. */
  Rule(String verb, Class<A> type) {
    this(Codec.of(type).named(verb));
  }

  static Rule<?> of(Verb<?> verb) {
    return (Rule<?>) verb;
  }

  /** Returns whether an action whose parts are all in the game is legal. */
  abstract boolean check(Case c, A action);

  /**
   * Adds in ascending order the moves that are legal for a seat, given that it is the time for them
   * and that the seat has the right and the price. By default those are all.
   */
  void list(State s, int seat, Moves out) {
    for (int move = first(s); move < s.rules().catalogue.end(this); move++) {
      out.add(move);
    }
  }

  /** Returns whether some waivers could allow a seat a form that {@link #list} leaves out. */
  boolean mayNeedWaiver(State s, int seat, Amendments amendments) {
    return true;
  }

  /** Carries out a legal form. */
  void perform(State s, int seat, int form) {
    perform(s, seat, form(s, seat, form));
  }

  /** Carries out a legal action. */
  void perform(State s, int seat, A action) {
    perform(s, seat, s.rules().catalogue.formOf(this, action));
  }

  /** Returns the odds of a legal action, with tickets in the order in which it reads them. */
  Odds odds(State s, A action) {
    return Odds.none();
  }

  /** Says why a legal action cannot have an outcome. */
  Sentence whyNot(State s, A action, Outcome outcome) {
    return odds(s, action).isEmpty()
        ? Reasons.IMPOSSIBLE_NO_CHANCE.with()
        : Reasons.IMPOSSIBLE_OUTCOME.with(outcome);
  }

  /** Returns whether the action is part of haggling, and so leaves the open offers open. */
  boolean isHaggling() {
    return false;
  }

  /** Returns whether a variant can have the action carried out at any time. */
  boolean canBeRun() {
    return true;
  }

  /** Returns the step that the action would answer for a seat now, if any. */
  @Nullable StepPlan answered(State s, int seat) {
    Agenda due = s.agenda();
    if (due == null || due.isInterruption() || !Seats.has(due.seats(), seat) || s.isOver()) {
      return null;
    }
    StepPlan plan = s.rules().hooks.sequence.plan(due.step());
    return plan.purchases.contains(type()) ? plan : null;
  }

  /** Returns whether the action turns a step down, rather than take it. */
  boolean declines(Step step) {
    return false;
  }

  final int first(State s) {
    return s.rules().firstMoves[number()];
  }

  final A form(State s, int seat, int form) {
    return type().cast(s.rules().catalogue.action(seat, first(s) + form));
  }
}
