package io.github.catanengine.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.ruleset.Sequence;
import io.github.catanengine.internal.ruleset.StepPlan;
import io.github.catanengine.internal.state.Agenda;
import io.github.catanengine.internal.state.BoardChanges;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.StepChanges;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Hook;

/** The course of the game: what it waits for after each action, and whose turn comes next. */
public final class Turns {
  private static final int MOST_STEPS = 100_000;

  static final Rule<EndTurn> END =
      new Rule<>("end", EndTurn.class) {
        @Override
        boolean check(Case c, EndTurn end) {
          return demand(c, Phases.MAIN);
        }

        @Override
        void perform(State s, int seat, int form) {
          end(s);
        }

        @Override
        boolean canBeRun() {
          return false;
        }
      };

  private Turns() {}

  static void end(State s) {
    if (!s.hasTurnEnded()) {
      TurnChanges.endTurn(s);
    }
  }

  /** Runs the game on until it needs a player. */
  public static void moveOn(State s) {
    if (s.resigned() == 0) {
      runOn(s);
    } else {
      EmptySeats.moveOn(s);
    }
  }

  /** Runs the game on until it needs a seat, be it empty. */
  static void runOn(State s) {
    if (s.rules().hasVariants) {
      moveOnWithVariants(s);
      return;
    }
    do {
      Scoring.checkForWin(s);
    } while (passTurn(s) || awaitOrSkip(s));
  }

  /**
   * Opens the main phase after a roll that sets off nothing of the variants' and leaves nothing
   * owed. Returns whether it did, or else the game has yet to move on.
   */
  static boolean opensMainPhase(State s) {
    if (!s.hasRolled() || isHeldUp(s) || mayVariantsActOn(s)) {
      return false;
    }
    TurnChanges.await(s, Phases.MAIN, Seats.of(s.current()), s.current());
    return true;
  }

  /** Likewise passes the dice, unless variants have a say or the next player may have won. */
  static boolean passesDice(State s) {
    if (s.rules().amendsTurns || mayVariantsActOn(s)) {
      return false;
    }
    TurnChanges.startRegularTurn(s, s.rules().after(s.roller()));
    if (s.mayHaveScored() || s.hasNews()) {
      return false;
    }
    TurnChanges.await(s, Phases.ROLL, Seats.of(s.current()), s.current());
    return true;
  }

  private static boolean mayVariantsActOn(State s) {
    return s.hasNews() || s.rules().watchesEachStep;
  }

  /** Between any two steps the variants react, and a win is looked for. */
  private static void moveOnWithVariants(State s) {
    for (int steps = 0; steps < MOST_STEPS; steps++) {
      if (Reactions.areDue(s)) {
        Reactions.run(s);
      }
      Scoring.checkForWin(s);
      boolean stepped = (s.isBetweenSteps() || s.hasAgenda()) && Steps.runNext(s);
      if (!stepped && !passTurn(s)) {
        StepChanges.noteHeld(s);
        if (!awaitOrSkip(s) && !s.hasNews()) {
          return;
        }
      }
    }
    throw new IllegalStateException("the variants' steps never come to a player");
  }

  /** Starts the next turn or placement, if this one is done and nothing is owed in it. */
  private static boolean passTurn(State s) {
    if (s.hasTurnEnded() && !isHeldUp(s)) {
      if (s.rules().hooks.sequence.amendsTurns) {
        Steps.goOnAfter(s, Sequence.MAIN);
      } else {
        startNext(s);
      }
      return true;
    } else if (s.draftCorner() != State.NONE && !isHeldUp(s)) {
      SetUp.passOn(s);
      return true;
    }
    return false;
  }

  public static boolean isAnythingOwed(State s) {
    return (s.debtors() | s.freeRoads()) != 0 || s.isRobberDue() || s.hasAgenda();
  }

  public static boolean isHeldUp(State s) {
    return isAnythingOwed(s) || s.isBetweenSteps() || s.isOver();
  }

  /** The starter has the first turn. */
  static void startNext(State s) {
    int next = s.isSettingUp() ? s.roller() : s.rules().after(s.roller());
    if (s.rules().hooks.nextTurns.length == 0 || s.isSettingUp()) {
      TurnChanges.startRegularTurn(s, next);
    } else {
      TurnChanges.startTurn(s, changedTurn(s, next));
    }
  }

  private static Turn changedTurn(State s, int next) {
    Turn turn = Turn.regular(s.player(next));
    for (Authored<Hook.NextTurn> hook : s.rules().hooks.nextTurns) {
      Turn usual = turn;
      turn =
          hook.ask(
              code -> {
                Turn changed = code.of(GameReader.of(s), usual);
                s.rules().seatOf(changed.player());
                return changed;
              });
    }
    return turn;
  }

  /** Announces what is owed, and drops it if nobody can do it. Returns whether it was dropped. */
  private static boolean awaitOrSkip(State s) {
    announce(s);
    return (s.phase() != Phases.MAIN && s.phase() != Phases.ROLL) && skipImpossible(s);
  }

  /** Sets the phase and who is awaited, from what is owed. */
  public static void announce(State s) {
    int current = s.current();
    if (s.isOver()) {
      TurnChanges.await(s, Phases.GAME_OVER, 0, s.winner());
    } else if (s.hasAgenda()) {
      Agenda due = requireNonNull(s.agenda());
      checkArgument(due.phase() != State.NONE, "the next step waits for nobody");
      awaitFrom(s, due.phase(), due.seats(), current);
    } else if (s.debtors() != 0) {
      awaitFrom(s, Phases.DISCARD, s.debtors(), current);
    } else if (s.offerers() != 0) {
      int awaited = PlayerTrading.awaited(s) | Seats.of(current);
      awaitFrom(s, s.hasRolled() ? Phases.MAIN : Phases.ROLL, awaited, s.rules().after(current));
    } else {
      TurnChanges.await(s, phaseOfTurn(s), Seats.of(current), current);
    }
  }

  private static void awaitFrom(State s, int phase, int seats, int from) {
    TurnChanges.await(s, phase, seats, Seats.firstFrom(seats, from));
  }

  private static int phaseOfTurn(State s) {
    if (s.isRobberDue()) {
      return Phases.ROBBER;
    } else if (s.freeRoads() > 0) {
      return s.isSettingUp() ? Phases.SETUP_ROAD : Phases.FREE_ROAD;
    } else if (s.isSettingUp()) {
      return s.contenders() != 0 ? Phases.OPENING_ROLL : Phases.SETUP_SETTLEMENT;
    }
    return s.hasRolled() ? Phases.MAIN : Phases.ROLL;
  }

  private static boolean skipImpossible(State s) {
    if (s.phase() == Phases.FREE_ROAD || s.phase() == Phases.SETUP_ROAD) {
      if (isSkipped(s, Sequence.FREE_ROAD, !Placement.hasRoadSite(s, s.current()))) {
        BoardChanges.setFreeRoads(s, 0);
        return true;
      }
    } else if (s.phase() == Phases.ROBBER && s.rules().hasVariants) {
      if (isSkipped(s, Sequence.ROBBER, Robber.mayBeStuck(s))) {
        BoardChanges.skipRobber(s);
        return true;
      }
    } else if (s.phase() >= Phases.FIRST_ADDED) {
      Agenda due = requireNonNull(s.agenda());
      return !due.isInterruption() && Tasks.skipUnanswerable(s, due);
    }
    return false;
  }

  /** Returns whether variants skip a step of the base game's, or leave it nothing but a pass. */
  private static boolean isSkipped(State s, int step, boolean mayBeStuck) {
    StepPlan plan = s.rules().hooks.sequence.plan(step);
    if (Tasks.isSkipped(s, plan, s.current())) {
      return true;
    } else if (mayBeStuck && s.rules().hasVariants) {
      Moves moves = LegalMoves.of(s, s.current());
      moves.retain(
          0,
          Integer.MAX_VALUE,
          move -> !Rule.of(s.rules().catalogue.verb(move)).declines(plan.step));
      return moves.size() == 0;
    }
    return mayBeStuck;
  }

  /** Demands that it is a seat's turn, in a phase. */
  static boolean demand(Case c, int phase) {
    return (c.s.phase() == phase && c.seat == c.s.current())
        || c.refuse(() -> Waiting.refusal(c.s, c.seat));
  }

  /** Requires that it is a seat's turn, in the main phase. */
  static boolean requireMain(Case c) {
    boolean inPhase = c.s.phase() == Phases.MAIN;
    boolean onTurn = c.seat == c.s.current();
    return (inPhase && onTurn) || excuse(c, inPhase, onTurn);
  }

  /** Allows an untimely action if a variant runs it, or while nothing is owed waives its faults. */
  static boolean excuse(Case c, boolean inPhase, boolean onTurn) {
    return c.isRun()
        || ((c.s.phase() == Phases.MAIN || c.s.phase() == Phases.ROLL)
            && (inPhase || c.waives(Refusal.Code.WRONG_PHASE))
            && (onTurn || c.waives(Refusal.Code.NOT_YOUR_TURN)))
        || c.refuse(() -> Waiting.refusal(c.s, c.seat));
  }

  /** With separate phases, the first purchase ends the turn's trading. */
  static boolean allows(State s, Turn.Right right) {
    return s.allows(right)
        && !(s.hasPurchased()
            && (right == Turn.Right.BANK_TRADE || right == Turn.Right.PLAYER_TRADE));
  }

  static boolean require(Case c, Turn.Right right) {
    return allows(c.s, right)
        || c.require(false, Refusal.Code.NOT_ALLOWED, () -> Waiting.withheld(c.s, right));
  }

  /** Returns the seats whose phase it is. Those who only owe an answer to an offer are not. */
  static int principals(State s) {
    return s.offerers() != 0 ? Seats.of(s.current()) : s.awaited();
  }
}
