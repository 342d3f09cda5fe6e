package io.github.catanengine.examples.learning;

import static com.google.common.base.Preconditions.checkState;

import io.github.catanengine.GameState;
import io.github.catanengine.Playout;
import io.github.catanengine.bots.Entrant;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** One game, which rests only where the learner has to move, or at its end. */
final class Episode {
  private final Playout game;
  private final List<Optional<Entrant>> seated;
  private final Opponents opponents;
  private final int turnLimit;

  /** The learner's player who is to move, or who moved last once the episode has ended. */
  private Player learner;

  private boolean ended;
  private int moves;
  private long steps;

  /** Deals a game, with the learner in a random seat. It begins with {@link #letOpponentsMove}. */
  Episode(Terms terms, SplittableRandom random) {
    GameState start = GameState.start(terms.config().withSeed(random.nextLong()));
    int seat = random.nextInt(start.players().size());
    seated = new ArrayList<>(terms.opponents());
    seated.add(0, Optional.empty());
    Collections.rotate(seated, seat);
    game = start.playout();
    opponents = Opponents.of(start, seated, terms.referee(), random.split());
    turnLimit = terms.turnLimit();
    learner = start.players().get(seat);
  }

  Playout game() {
    return game;
  }

  Player learner() {
    return learner;
  }

  /** Returns how many moves the game has listed for the learner: none unless they are to move. */
  int moves() {
    return moves;
  }

  boolean allows(int move) {
    for (int i = 0; i < moves; i++) {
      if (game.move(i) == move) {
        return true;
      }
    }
    return false;
  }

  boolean isTruncated() {
    return ended && !game.isOver();
  }

  boolean hasEnded() {
    return ended;
  }

  /** Makes a legal move of the learner's, and returns 1 if that player has won, or -1 if lost. */
  int step(int move) {
    Player mover = learner;
    opponents.apply(game, move);
    count();
    letOpponentsMove();
    return !game.isOver() ? 0 : game.winners().contains(mover) ? 1 : -1;
  }

  /** Counts a step in which nothing happens. */
  void idle() {
    count();
  }

  /** A turn can be endless too, so steps have the limit that {@code simulate} gives them. */
  private void count() {
    steps++;
    ended = game.isOver() || game.turnNumber() > turnLimit || steps >= 1_000 + 50L * turnLimit;
  }

  void close() {
    opponents.leave();
  }

  void letOpponentsMove() {
    moves = 0;
    while (!game.isOver()) {
      Player actor = game.actor();
      if (seated.get(actor.seat()).isEmpty()) {
        learner = actor;
        moves = game.listMoves();
        checkState(moves > 0, "%s has no legal action", actor);
        return;
      } else if (ended) {
        return;
      }
      opponents.move(game);
      count();
    }
  }
}
