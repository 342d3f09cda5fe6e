package io.github.catanengine.internal.rules;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Discard;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.RefusedException;
import io.github.catanengine.internal.ruleset.Catalogue;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Verbs;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import java.util.OptionalLong;

/** The path of one action: it is checked, carried out by its rule, and the game moves on. */
public final class Engine {
  private Engine() {}

  /** Returns the state in which a game waits for its first action. */
  public static State start(Ruleset rules, OptionalLong seed) {
    State s = new State(rules, seed);
    s.listenForVariants();
    SetUp.begin(s);
    Turns.moveOn(s);
    s.closeJournal();
    return s;
  }

  /** Returns the state after an action, with the action's events as its journal. */
  public static State after(State frozen, Action action, int ticket) {
    int move = frozen.vouched();
    int seat = frozen.actor();
    // An action just taken from the legal list needs no second check.
    if (!frozen.rules().catalogue.made(action, seat, move)) {
      move = frozen.rules().catalogue.find(action);
      seat = admit(frozen, action, move);
    }
    requireChance(frozen, action, ticket);
    State s = State.copyOf(frozen);
    s.record();
    run(s, seat, action, move, ticket);
    return s;
  }

  /** Applies an action in place. */
  public static void apply(State s, Action action, int ticket) {
    int move = s.rules().catalogue.find(action);
    int seat = admit(s, action, move);
    requireChance(s, action, ticket);
    run(s, seat, action, move, ticket);
  }

  /** Applies in place a move that is known to be legal for a seat, with chance from the seed. */
  public static void applyLegal(State s, int seat, int move) {
    if (move < s.rules().catalogue.size()) {
      run(s, seat, move);
    } else {
      runUnlisted(s, seat, s.rules().action(seat, move));
    }
  }

  /** Returns who acts, or throws if the action cannot be applied, before anything changes. */
  private static int admit(State s, Action action, int move) {
    int seat = Legality.seatOf(s, action, move);
    Refusal refusal = Legality.check(s, seat, action, move);
    if (refusal != null) {
      throw new RefusedException(refusal);
    }
    return seat;
  }

  private static void requireChance(State s, Action action, int ticket) {
    checkState(
        s.isSeeded() || ticket != State.NONE || Chance.odds(s, action).isEmpty(),
        "'%s' needs an outcome, and the game has no seed: supply the outcome or a generator",
        action);
  }

  private static void run(State s, int seat, Action action, int move, int ticket) {
    s.supply(ticket);
    if (move != Catalogue.NONE) {
      run(s, seat, move);
    } else {
      runUnlisted(s, seat, action);
    }
    s.supply(State.NONE);
  }

  private static void run(State s, int seat, int move) {
    TurnChanges.countAction(s, seat);
    if (s.offerers() != 0 && s.rules().catalogue.verb(move) < Verbs.ACCEPT) {
      PlayerTrading.stopHaggling(s, seat);
    }
    Verb.perform(s, seat, move);
    Turns.moveOn(s);
  }

  private static void runUnlisted(State s, int seat, Action action) {
    if (action instanceof Offer offer) {
      TurnChanges.countAction(s, seat);
      PlayerTrading.offer(s, seat, offer);
    } else if (action instanceof Discard discard) {
      TurnChanges.countAction(s, seat);
      Sevens.discard(s, seat, discard.cards());
    } else {
      AddedActions.perform(s, seat, requireNonNull(s.rules().hooks.ruleOf(action)), action);
    }
    Turns.moveOn(s);
  }
}
