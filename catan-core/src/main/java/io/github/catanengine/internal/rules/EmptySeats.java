package io.github.catanengine.internal.rules;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.actions.Action;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.Agenda;
import io.github.catanengine.internal.state.BoardChanges;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.SeatChanges;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.StepChanges;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.model.Pile;
import java.util.random.RandomGenerator;

/**
 * Runs a game on past those who have resigned, for the length of one action. Their turns begin and
 * end at once, so that rounds and variants' orders of turns stay as they were. What a variant asks
 * of them is answered, since only its own actions leave its state in order.
 *
 * <p>Records depend on every choice made here, so none may ever change.
 */
final class EmptySeats {
  /** After so many answers that come nearest to a pass, any answer is tried. */
  private static final int QUIET_ANSWERS = 32;

  /** After so many of anything, variants that keep coming back to an empty seat are overruled. */
  private static final int PATIENCE = 500;

  private final State s;
  private int passes;
  private int answers;

  private EmptySeats(State s) {
    this.s = s;
  }

  static void moveOn(State s) {
    EmptySeats seats = new EmptySeats(s);
    do {
      Turns.runOn(s);
      checkState(seats.passes++ < 2 * PATIENCE, "the variants await only those who have resigned");
    } while (!s.isOver() && seats.pass());
  }

  /**
   * Puts their resource cards back in the bank, and returns whether there were any. It waits for
   * variants' steps, which may count on the cards.
   */
  @CanIgnoreReturnValue
  static boolean returnCards(State s) {
    boolean any = false;
    for (int left = s.agenda() == null ? s.resigned() : 0; left != 0; left = Seats.rest(left)) {
      int seat = Seats.first(left);
      if (s.discardsOwed(seat) > 0) {
        CardChanges.requireDiscard(s, seat, 0);
      }
      if (s.hand(seat) != 0) {
        CardChanges.move(
            s, Pile.hand(s.player(seat)), Pile.BANK, s.rules().box.unpack(s.hand(seat)));
        any = true;
      }
    }
    return any;
  }

  /**
   * Does without one thing that the game awaits of an empty seat. Returns whether there was one.
   */
  private boolean pass() {
    int absent = s.awaited() & s.resigned();
    if (s.phase() == Phases.OPENING_ROLL) {
      return SetUp.decideStart(s);
    } else if ((passes <= PATIENCE || s.phase() == Phases.DISCARD) && returnCards(s)) {
      return true;
    } else if (absent == 0) {
      return false;
    }
    switch (s.phase()) {
      case Phases.SETUP_SETTLEMENT -> SetUp.passOn(s);
      case Phases.SETUP_ROAD, Phases.FREE_ROAD -> BoardChanges.setFreeRoads(s, 0);
      case Phases.ROBBER -> BoardChanges.skipRobber(s);
      case Phases.ROLL, Phases.MAIN -> endTurn();
      default -> answer(Seats.firstFrom(absent, s.current()));
    }
    return true;
  }

  private void endTurn() {
    if (passes <= PATIENCE) {
      Turns.end(s);
    } else {
      TurnChanges.startRegularTurn(s, Seats.firstFrom(SeatChanges.remaining(s), s.current()));
    }
  }

  /** Chance comes from the version, so that an action still has one outcome at most. */
  private void answer(int seat) {
    Moves moves = LegalMoves.of(s, seat);
    if (moves.size() == 0 || passes > PATIENCE) {
      excuse(requireNonNull(s.agenda()), seat);
      return;
    }
    RandomGenerator random = SeededRandom.of(SeededRandom.derive(s.version(), answers), "absent");
    int move =
        answers++ < QUIET_ANSWERS
            ? Passing.quietest(s, moves)
            : moves.get(random.nextInt(moves.size()));
    Action action = s.rules().catalogue.action(seat, move);
    Odds odds = Chance.odds(s, action);
    s.supply(odds.isEmpty() ? State.NONE : random.nextInt(odds.totalWeight()));
    Effects.take(s, action.player().seat(), Engine.ruleOf(s, action), action);
    s.supply(State.NONE);
  }

  private void excuse(Agenda due, int seat) {
    Ruleset rules = s.rules();
    int others = Seats.without(due.seats(), seat);
    if (!due.isInterruption()) {
      Tasks.finish(s, rules.hooks.sequence.plan(due.step()), seat);
    } else if (others == 0) {
      StepChanges.resume(s, rules.hooks.phases.get(due.phase()));
    } else {
      StepChanges.interrupt(
          s, rules.hooks.phases.get(due.phase()), Seats.players(rules, others, 0));
    }
  }
}
