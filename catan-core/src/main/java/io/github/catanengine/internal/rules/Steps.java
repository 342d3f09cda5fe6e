package io.github.catanengine.internal.rules;

import io.github.catanengine.internal.ruleset.Sequence;
import io.github.catanengine.internal.ruleset.StepPlan;
import io.github.catanengine.internal.state.Agenda;
import io.github.catanengine.internal.state.Dice;
import io.github.catanengine.internal.state.Pending;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;

/**
 * The game's sequence of steps. The base game's run back to back, up to one in which it rests. A
 * variant's runs by itself, once nothing is owed.
 */
final class Steps {
  private static final int REST = Pending.NONE;

  private Steps() {}

  static void begin(State s) {
    runFrom(s, 0);
  }

  /** Goes on from the end of one of the base game's steps. */
  static void goOnAfter(State s, int base) {
    Sequence sequence = s.rules().hooks.sequence;
    runFrom(s, sequence.after(sequence.positionOf(base)));
  }

  private static void runFrom(State s, int position) {
    StepPlan[] main = s.rules().hooks.sequence.main;
    int at = position;
    while (at != REST && (main[at].isPlain() || isPassedOver(s, main[at]))) {
      at = enter(s, at);
    }
    Pending.setNext(s, at);
  }

  /** A roll has production or a 7, and a turn that is to roll again has no main phase yet. */
  private static boolean isPassedOver(State s, StepPlan plan) {
    return switch (plan.number) {
      case Sequence.PRODUCTION -> Rolling.isSeven(s);
      case Sequence.SEVEN -> !Rolling.isSeven(s);
      case Sequence.MAIN -> !s.hasRolled();
      default -> false;
    };
  }

  /** Does what the base game does in a step, and returns the position that follows, or REST. */
  private static int enter(State s, int at) {
    Sequence sequence = s.rules().hooks.sequence;
    switch (sequence.main[at].number) {
      case Sequence.OPENING_ROLL -> {
        return SetUp.awaitsOpeningRoll(s) ? REST : at + 1;
      }
      case Sequence.DRAFT -> {
        return SetUp.awaitsDraft(s) ? REST : at + 1;
      }
      case Sequence.TURN -> {
        Turns.startNext(s);
        return s.isExtraTurn() ? sequence.positionOf(Sequence.MAIN) : at + 1;
      }
      case Sequence.PRODUCTION -> {
        Pending.addDue(s, Rolling.isSeven(s) ? 0 : 1 << Dice.total(s.lastRoll()));
        produceDue(s);
        return at + 1;
      }
      case Sequence.SEVEN -> {
        if (Rolling.isSeven(s)) {
          Sevens.begin(s);
        }
        return at + 1;
      }
      default -> {
        return REST;
      }
    }
  }

  /** Does without one of the base game's steps, and returns the position that follows, or REST. */
  private static int skip(State s, int at) {
    Sequence sequence = s.rules().hooks.sequence;
    switch (sequence.main[at].number) {
      case Sequence.OPENING_ROLL -> TurnChanges.chooseStarter(s, 0);
      case Sequence.DICE -> {
        if (s.hasRolled()) {
          return Pending.next(s); // The replacement has chosen the dice.
        }
        TurnChanges.setRollDue(s, false);
        return sequence.positionOf(Sequence.SEVEN) + 1;
      }
      case Sequence.MAIN -> {
        Turns.end(s);
        return REST;
      }
      default -> {}
    }
    return at + 1;
  }

  /** Runs the next step that needs no player, and returns whether there was one. */
  static boolean runNext(State s) {
    if (s.isOver()) {
      Pending.clear(s);
      return false;
    }
    Agenda due = s.agenda();
    if (due != null && !due.isInterruption()) {
      return Tasks.runFirst(s, due);
    }
    int following = Pending.following(s);
    // What mere reactions to a production ask does not hold up the first step that follows it.
    boolean justProduced = following != Pending.NONE && following == firstFollowing(s, 0);
    if (!justProduced && Turns.isAnythingOwed(s)) {
      return false;
    } else if (Pending.due(s) != 0
        && (justProduced || (following == Pending.NONE && !isBeforeProduction(s)))) {
      produceDue(s);
    } else if (following != Pending.NONE) {
      reach(s, s.rules().hooks.sequence.following[following]);
      follow(s, following + 1);
    } else if (Pending.next(s) != REST) {
      runMain(s, Pending.next(s));
    } else {
      return false;
    }
    return true;
  }

  private static boolean isBeforeProduction(State s) {
    Sequence sequence = s.rules().hooks.sequence;
    return Pending.next(s) > sequence.positionOf(Sequence.DICE)
        && Pending.next(s) <= sequence.positionOf(Sequence.PRODUCTION);
  }

  private static void runMain(State s, int at) {
    Sequence sequence = s.rules().hooks.sequence;
    StepPlan plan = sequence.main[at];
    if (plan.isPlain() || isPassedOver(s, plan)) {
      runFrom(s, at);
    } else if (!plan.isBase()) {
      waitAt(s, sequence.after(at));
      reach(s, plan);
    } else {
      int[] next = {REST};
      Pending.setNext(s, REST);
      boolean entered =
          !Tasks.isSkipped(s, plan, s.current())
              && Tasks.unlessReplaced(s, plan, () -> next[0] = enter(s, at));
      waitAt(s, entered ? next[0] : skip(s, at));
    }
  }

  /** The game comes to rest before the dice and in the main phase by itself. */
  private static void waitAt(State s, int at) {
    StepPlan plan = at == REST ? null : s.rules().hooks.sequence.main[at];
    boolean rests =
        plan == null
            || (plan.isPlain() && (plan.number == Sequence.DICE || plan.number == Sequence.MAIN));
    Pending.setNext(s, rests ? REST : at);
  }

  /** A variant's step that the sequence has reached happens now, or becomes due from players. */
  private static void reach(State s, StepPlan plan) {
    if (plan.effect != null && plan.awaited == null) {
      Tasks.carryOut(s, plan, s.current());
    } else if (plan.effect != null || plan.replacements.length == 0) {
      Tasks.schedule(s, plan);
    } else {
      Tasks.unlessReplaced(s, plan, () -> Tasks.schedule(s, plan));
    }
  }

  private static void produceDue(State s) {
    s.scratch().numbers |= Pending.due(s);
    int paid = 0;
    for (int due = Pending.due(s); due != 0; due &= due - 1) {
      paid |= Producing.produce(s, Integer.numberOfTrailingZeros(due));
    }
    Pending.noteProduced(s, paid);
    follow(s, 0);
  }

  private static void follow(State s, int from) {
    int next = firstFollowing(s, from);
    if (next == Pending.NONE) {
      Pending.endProduction(s);
    } else {
      Pending.setFollowing(s, next);
    }
  }

  /** Returns the first step from a position on that follows the numbers which have produced. */
  private static int firstFollowing(State s, int from) {
    int steps = s.rules().hooks.sequence.following.length;
    for (int at = from; at < steps; at++) {
      if ((s.layout().numbersFollowedBy(at) & Pending.produced(s)) != 0) {
        return at;
      }
    }
    return Pending.NONE;
  }
}
