package io.github.catanengine;

import io.github.catanengine.actions.Action;
import io.github.catanengine.internal.rules.LegalMoves;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.State;
import java.util.AbstractList;
import java.util.RandomAccess;

/** A player's legal moves, read as actions. */
final class ActionList extends AbstractList<Action> implements RandomAccess {
  // Most lists fit these without growing.
  private static final int ROOM = 2;
  private static final int ROOM_AFTER_ROLL = 12;

  private final State state;
  private final int seat;
  private final Moves moves;

  private ActionList(State state, int seat, Moves moves) {
    this.state = state;
    this.seat = seat;
    this.moves = moves;
  }

  static ActionList legal(State state, int seat) {
    Moves moves = new Moves(state.phase() == Phases.MAIN ? ROOM_AFTER_ROLL : ROOM);
    LegalMoves.list(state, seat, moves);
    return new ActionList(state, seat, moves);
  }

  @Override
  public Action get(int index) {
    int move = moves.get(index);
    Action action = state.rules().catalogue.action(seat, move);
    if (seat == state.actor() && state.rules().catalogue.isBase(move)) {
      state.vouchFor(move);
    }
    return action;
  }

  @Override
  public int size() {
    return moves.size();
  }
}
