package io.github.catanengine;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.github.catanengine.actions.Action;
import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.internal.rules.LegalMoves;
import io.github.catanengine.internal.rules.Passing;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import java.util.random.RandomGenerator;

/**
 * How a turn goes on after one action, if everybody then does as little as they can.
 *
 * @param cost the steps and what they take from whoever makes them. It is the same for all players,
 *     so none of them gains by leaving a debt to the next
 * @param comesBack whether the game asks the same of the first player again
 */
record RestOfTurn(Action first, int cost, boolean comesBack) {
  private static final int ENDLESS = Integer.MAX_VALUE;
  private static final int MOST_STEPS = 300;
  private static final int CARD = 10;
  private static final int POINT = 100;

  /** Asked one thing more often than this, a player tries anything. */
  private static final int PATIENCE = 4;

  private record Question(Phase phase, Player player, int freeRoads, int offers) {
    Question(Playout game, Player player) {
      this(game.phase(), player, game.freeRoads(), game.offers().size());
    }
  }

  static RestOfTurn after(GameState from, Action first) {
    Playout game = from.playout();
    if (game.check(first).isPresent()) {
      return new RestOfTurn(first, ENDLESS, false); // Its legality rests on a secret.
    }
    RandomGenerator random = SeededRandom.of(from.version(), "rest of the turn");
    Question opening = new Question(game, first.player());
    Multiset<Question> asked = HashMultiset.create();
    int cost = take(game, first);
    while (isSameTurn(from, game)) {
      Moves moves = LegalMoves.of(game.packed(), game.actor().seat());
      if (moves.size() == 0 || asked.size() == MOST_STEPS) {
        return new RestOfTurn(first, ENDLESS, asked.contains(opening));
      }
      int move =
          asked.add(new Question(game, game.actor()), 1) < PATIENCE
              ? Passing.quietest(game.packed(), moves)
              : moves.get(random.nextInt(moves.size()));
      cost += take(game, game.action(move));
    }
    return new RestOfTurn(first, cost, asked.contains(opening));
  }

  /** Returns whether the turn came to its end. */
  boolean isOver() {
    return cost != ENDLESS;
  }

  private static boolean isSameTurn(GameState from, Playout game) {
    return !game.isOver()
        && game.turnNumber() == from.turnNumber()
        && game.currentPlayer().equals(from.currentPlayer())
        && game.setupRound().equals(from.setupRound());
  }

  private static int take(Playout game, Action action) {
    Player player = action.player();
    int cards = game.handSize(player);
    int development = game.developmentCardCount(player);
    int points = game.points(player);
    game.apply(action);
    return 1
        + CARD * Math.max(0, cards - game.handSize(player))
        + CARD * Math.max(0, development - game.developmentCardCount(player))
        + POINT * Math.max(0, points - game.points(player));
  }
}
