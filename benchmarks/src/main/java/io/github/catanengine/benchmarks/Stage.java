package io.github.catanengine.benchmarks;

import io.github.catanengine.GameState;
import io.github.catanengine.Playout;
import io.github.catanengine.model.Phase;

/** The kinds of moment at which states are collected. */
public enum Stage {
  /** A placement of the draft. */
  SET_UP,
  /** Just after the roll, in turns 100 to 199. */
  MID_GAME,
  /** Just after the roll, in turns 250 to 349. */
  LATE_GAME,
  /** The robber's first move from one of the turns 100 to 199 on. */
  ROBBER;

  /** A power of two, and enough that the processor cannot learn the states by heart. */
  static final int STATES = 1024;

  /** Returns states at this stage, each from a game of its own. */
  GameState[] collect(Scenario scenario) {
    RandomGames games = new RandomGames(scenario);
    GameState[] states = new GameState[STATES];
    for (int found = 0; found < STATES; ) {
      Playout game = games.nextGame().playout();
      while (!isReached(game, found)
          && !game.isOver()
          && game.turnNumber() < RandomGames.MOST_TURNS) {
        game.apply(game.move(games.pick(game.listMoves())));
      }
      if (isReached(game, found)) {
        states[found++] = game.state();
      }
    }
    return states;
  }

  private boolean isReached(Playout game, int index) {
    int turn = game.turnNumber();
    return switch (this) {
      case SET_UP ->
          !game.phase().equals(Phase.OPENING_ROLL)
              && turn == 0
              && game.pieces().size() == index % 16;
      case MID_GAME -> turn == 100 + index % 100 && game.phase().equals(Phase.MAIN);
      case LATE_GAME -> turn == 250 + index % 100 && game.phase().equals(Phase.MAIN);
      case ROBBER -> turn >= 100 + index % 100 && game.phase().equals(Phase.ROBBER);
    };
  }
}
