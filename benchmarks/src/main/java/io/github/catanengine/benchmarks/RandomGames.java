package io.github.catanengine.benchmarks;

import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import java.util.List;

/** An endless series of games between uniformly random players, each game with a fresh seed. */
final class RandomGames {
  /** A game in which nobody can reach the target would go on for ever. */
  static final int MOST_TURNS = 1000;

  /** About as many steps as those turns have in the base game. */
  private static final int MOST_STEPS = 3300;

  private final GameConfig config;
  private long seed;
  private long picks = 1;
  private GameState game;
  private final Playout playout;

  RandomGames(Scenario scenario) {
    config = scenario.config();
    game = GameState.start(config);
    playout = game.playout();
  }

  /** Returns the game that {@link #stepPlayout} plays. */
  Playout playout() {
    return playout;
  }

  GameState nextGame() {
    return GameState.start(config.withSeed(++seed));
  }

  /** Returns a number below a bound, from the high bits of a linear congruential generator. */
  int pick(int bound) {
    picks = picks * 6364136223846793005L + 1442695040888963407L;
    return (int) (((picks >>> 32) * bound) >>> 32);
  }

  Events step(GameState from) {
    List<Action> legal = from.legalActions();
    return from.apply(legal.get(pick(legal.size())));
  }

  /** Lists, picks and applies on the immutable face. */
  Events stepImmutable() {
    Events events = step(game);
    game = events.state();
    if (game.turnNumber() > MOST_TURNS || game.winner().isPresent()) {
      game = nextGame();
    }
    return events;
  }

  /** Lists, picks and applies on the mutable face. */
  int stepPlayout() {
    int move = playout.move(pick(playout.listMoves()));
    playout.apply(move);
    if (playout.turnNumber() > MOST_TURNS || playout.isOver()) {
      playout.reset(nextGame());
    }
    return move;
  }

  /** Plays the next game in one call, and returns its steps. */
  int rollOutGame() {
    playout.reset(nextGame());
    return playout.rollOut(seed, MOST_STEPS);
  }
}
