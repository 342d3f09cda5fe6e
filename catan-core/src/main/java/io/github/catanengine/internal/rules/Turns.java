package io.github.catanengine.internal.rules;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.state.BoardChanges;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Hook;
import org.jspecify.annotations.Nullable;

/** The course of the game: what it waits for after each action, and whose turn comes next. */
public final class Turns {
  private Turns() {}

  /** Runs the game on until it needs a player. */
  static void moveOn(State s) {
    while (true) {
      if (Reactions.areDue(s)) {
        Reactions.run(s);
      }
      Scoring.checkForWin(s);
      if (!passTurn(s)) {
        announce(s);
        if (!skipImpossible(s) && !s.hasNews()) {
          return;
        }
      }
    }
  }

  /** Starts the next turn or placement, if this one is done and nothing is owed in it. */
  private static boolean passTurn(State s) {
    if (s.hasTurnEnded() && !isHeldUp(s)) {
      startNext(s);
      return true;
    } else if (s.draftCorner() != State.NONE && !isHeldUp(s)) {
      SetUp.passOn(s);
      return true;
    }
    return false;
  }

  static boolean isHeldUp(State s) {
    return (s.interruptions() | s.debtors() | s.freeRoads()) != 0 || s.isRobberDue() || s.isOver();
  }

  private static void startNext(State s) {
    int next = s.rules().after(s.roller());
    Hook.NextTurn[] hooks = s.rules().hooks.nextTurns;
    if (hooks.length == 0) {
      TurnChanges.startRegularTurn(s, next);
      return;
    }
    Turn turn = Turn.regular(s.player(next));
    for (Hook.NextTurn hook : hooks) {
      turn = hook.of(GameReader.of(s), turn);
    }
    TurnChanges.startTurn(s, turn);
  }

  /** Sets the phase and who is awaited, from what is owed. */
  public static void announce(State s) {
    int current = s.current();
    if (s.isOver()) {
      TurnChanges.await(s, Phases.GAME_OVER, 0, current);
    } else if (s.interruptions() > 0) {
      int latest = s.interruptions() - 1;
      awaitFrom(s, s.interruptionPhase(latest), s.interruptionSeats(latest), current);
    } else if (s.debtors() != 0) {
      awaitFrom(s, Phases.DISCARD, s.debtors(), current);
    } else if (s.offerers() != 0) {
      awaitFrom(
          s, Phases.MAIN, PlayerTrading.awaited(s) | Seats.of(current), s.rules().after(current));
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

  /** Returns whether the turn is at trading and building, with nothing owed. */
  static boolean isAtLeisure(State s) {
    return s.hasRolled() && !s.hasTurnEnded() && !isHeldUp(s);
  }

  /** Drops a free road, or the robber's move, for which there is no legal action. */
  private static boolean skipImpossible(State s) {
    if (s.freeRoads() > 0 && (s.phase() == Phases.FREE_ROAD || s.phase() == Phases.SETUP_ROAD)) {
      if (!Placement.hasRoadSite(s) && !(s.rules().hasVariants && canAct(s))) {
        BoardChanges.setFreeRoads(s, 0);
        return true;
      }
    } else if (s.rules().hasVariants
        && s.phase() == Phases.ROBBER
        && Robber.mayBeStuck(s)
        && !canAct(s)) {
      BoardChanges.skipRobber(s);
      return true;
    }
    return false;
  }

  private static boolean canAct(State s) {
    return Legality.moves(s, s.current()).size() > 0;
  }

  /** Refuses a seat that is not on turn in a phase. */
  static @Nullable Refusal check(State s, int seat, int phase) {
    return s.phase() == phase && seat == s.current() ? null : waiting(s, seat);
  }

  /** Refuses a seat that is not on turn in the main phase, or whose turn lacks a right. */
  static @Nullable Refusal check(State s, int seat, Turn.Right right) {
    Refusal untimely = check(s, seat, Phases.MAIN);
    return untimely != null || s.allows(right) ? untimely : withheld(right);
  }

  static Refusal withheld(Turn.Right right) {
    String what =
        switch (right) {
          case BUILD -> "building or buying";
          case BANK_TRADE -> "trading with the bank";
          case PLAYER_TRADE -> "trading between players";
          case PLAY_CARD -> "playing a development card";
          case WIN -> "winning";
        };
    return Refusal.of(Refusal.Code.NOT_ALLOWED, "this turn does not allow " + what);
  }

  /** Returns the seats whose phase it is. Those who only owe an answer to an offer are not. */
  static int principals(State s) {
    return s.phase() == Phases.MAIN ? Seats.of(s.current()) : s.awaited();
  }

  /** Refuses an untimely action by saying what the game is waiting for. */
  static Refusal waiting(State s, int seat) {
    if (s.isOver()) {
      return Refusal.of(
          Refusal.Code.GAME_OVER, "the game is over: " + s.player(s.winner()) + " has won");
    }
    String task =
        switch (s.phase()) {
          case Phases.OPENING_ROLL -> " to roll for who starts";
          case Phases.SETUP_SETTLEMENT -> " to place a settlement";
          case Phases.SETUP_ROAD, Phases.FREE_ROAD -> " to place a road";
          case Phases.ROLL -> " to roll";
          case Phases.DISCARD -> " to discard";
          case Phases.ROBBER -> " to move the robber";
          case Phases.MAIN -> " to trade, build or end the turn";
          default ->
              " in the phase "
                  + s.rules().hooks.phases.get(s.phase())
                  + ", which allows "
                  + AddedActions.verbsNow(s);
        };
    return Refusal.of(
        Seats.has(principals(s), seat) ? Refusal.Code.WRONG_PHASE : Refusal.Code.NOT_YOUR_TURN,
        "the game is waiting for "
            + Words.list(Seats.players(s.rules(), principals(s), s.current()))
            + task);
  }
}
