package io.github.catanengine.internal.rules;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.RefusedException;
import io.github.catanengine.internal.ruleset.Catalogue;
import io.github.catanengine.internal.ruleset.Ruleset;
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
    SetUp.checkRoom(rules);
    Steps.begin(s);
    Turns.moveOn(s);
    s.closeJournal();
    return s;
  }

  /** Returns the state after an action, with the action's events as its journal. */
  public static State after(State frozen, Action action, int ticket) {
    int move = frozen.vouched();
    // An action just taken from the legal list needs no second check.
    boolean vouched = frozen.rules().catalogue.made(action, frozen.actor(), move);
    if (!vouched) {
      admit(frozen, action);
    }
    requireChance(frozen, action, ticket);
    State s = State.copyOf(frozen);
    s.record();
    s.supply(ticket);
    if (vouched) {
      applyLegal(s, s.actor(), move);
    } else {
      run(s, action.player().seat(), ruleOf(s, action), action);
    }
    s.supply(State.NONE);
    return s;
  }

  /** Applies an action in place. */
  public static void apply(State s, Action action, int ticket) {
    admit(s, action);
    requireChance(s, action, ticket);
    s.supply(ticket);
    run(s, action.player().seat(), ruleOf(s, action), action);
    s.supply(State.NONE);
  }

  /** Applies in place a move that is known to be legal for a seat. */
  public static void applyLegal(State s, int seat, int move) {
    if (s.rules().hasVariants && Effects.mayBeAmended(s, move)) {
      Rule<?> rule = Rule.of(s.rules().catalogue.verb(move));
      run(s, seat, rule, s.rules().catalogue.action(seat, rule, move));
      return;
    }
    TurnChanges.countAction(s, seat);
    if (s.offerers() != 0) {
      PlayerTrading.stopHaggling(s, seat, Rule.of(s.rules().catalogue.verb(move)));
    }
    // Most moves roll or end, so those two are not looked up, and know what comes next.
    boolean waits = false;
    if (move == Catalogue.ROLL) {
      Rolling.roll(s);
      waits = Turns.opensMainPhase(s);
    } else if (move == Catalogue.END) {
      TurnChanges.endTurn(s);
      waits = Turns.passesDice(s);
    } else {
      Rule<?> rule = Rule.of(s.rules().catalogue.verb(move));
      rule.perform(s, seat, move - rule.first(s));
    }
    if (!waits) {
      Turns.moveOn(s);
    }
  }

  /** Throws if an action cannot be applied, before anything changes. */
  static void admit(State s, Action action) {
    Refusal refusal = Legality.check(s, action);
    if (refusal != null) {
      throw new RefusedException(refusal);
    }
  }

  private static void requireChance(State s, Action action, int ticket) {
    if (!s.isSeeded() && ticket == State.NONE && !Chance.odds(s, action).isEmpty()) {
      throw new IllegalStateException(
          "'"
              + GameReader.of(s).describe(action)
              + "' needs an outcome, and the game has no seed: supply the outcome or a generator");
    }
  }

  private static void run(State s, int seat, Rule<?> rule, Action action) {
    Effects.take(s, seat, rule, action);
    Turns.moveOn(s);
  }

  /** Returns the rule of a legal action. */
  static Rule<?> ruleOf(State s, Action action) {
    return Rule.of(requireNonNull(s.rules().catalogue.verb(action)));
  }
}
