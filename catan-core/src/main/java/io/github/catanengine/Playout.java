package io.github.catanengine;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.RefusedException;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.rules.Chance;
import io.github.catanengine.internal.rules.Engine;
import io.github.catanengine.internal.rules.LegalMoves;
import io.github.catanengine.internal.rules.Legality;
import io.github.catanengine.internal.rules.Rollout;
import io.github.catanengine.internal.ruleset.Catalogue;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Player;

/**
 * A mutable game for search: the same rules as {@link GameState}, variants included, with moves as
 * ints and no events. A step of the base game allocates nothing. Not safe for use by several
 * threads.
 *
 * <p>A move is a number of the {@link ActionIndex}, made by the {@link #actor}. A refused move
 * changes nothing. If a variant throws in the middle of one, {@link #reset} before going on.
 */
public final class Playout extends ReadableGame {
  /** More moves than the base game has. A longer list makes room for itself. */
  private static final int ROOM = 1024;

  private final State state;
  private final Moves moves;

  /** The move last taken from the current list, which needs no second check. */
  private int vouched = Catalogue.NONE;

  Playout(State from) {
    state = from.detachedCopy();
    state.listenForVariants();
    moves = new Moves(Math.min(state.rules().catalogue.size(), ROOM) + 1);
  }

  @Override
  State packed() {
    return state;
  }

  /** Returns whether somebody has won. */
  public boolean isOver() {
    return state.isOver();
  }

  /** Returns who makes the next move: the first awaited player, or after a win the winner. */
  public Player actor() {
    return state.player(state.actor());
  }

  /** Lists the actor's legal moves, in ascending order, for {@link #move}; returns how many. */
  public int listMoves() {
    moves.clear();
    LegalMoves.list(state, state.actor(), moves);
    return moves.size();
  }

  /**
   * Returns one of the moves that {@link #listMoves} found. Any change to the game empties the
   * list.
   *
   * @throws IndexOutOfBoundsException unless the index is below the count that it returned
   */
  public int move(int index) {
    vouched = moves.get(index);
    return vouched;
  }

  /**
   * Returns the action that a move stands for, legal or not.
   *
   * @throws IndexOutOfBoundsException if there is no such move
   */
  public Action action(int move) {
    return state.rules().catalogue.action(state.actor(), move);
  }

  /**
   * Returns whether the actor may make a move.
   *
   * @throws IndexOutOfBoundsException if there is no such move
   */
  public boolean isLegal(int move) {
    return Legality.check(state, action(move)) == null;
  }

  /**
   * Returns the exact odds of a move's outcomes, which are empty if it leaves nothing to chance.
   *
   * @throws RefusedException if the move is not legal
   */
  public Odds outcomes(int move) {
    return Chance.oddsIfLegal(state, action(move));
  }

  /**
   * Makes a move, with any outcome drawn from the seed.
   *
   * @throws RefusedException if the move is not legal
   * @throws IndexOutOfBoundsException if there is no such move
   * @throws IllegalStateException if it needs an outcome and the game has no seed
   */
  public void apply(int move) {
    if (move == vouched && move >= 0 && state.isSeeded()) {
      Engine.applyLegal(state, state.actor(), move);
      changed();
    } else {
      apply(action(move));
    }
  }

  /**
   * Makes a move with a given outcome.
   *
   * @throws RefusedException if the move is not legal or cannot have that outcome
   */
  public void apply(int move, Outcome outcome) {
    apply(action(move), outcome);
  }

  /** Applies any player's action, listed or not, as {@link GameState#apply(Action)} does. */
  public void apply(Action action) {
    Engine.apply(state, action, State.NONE);
    changed();
  }

  /** Applies any player's action, as {@link GameState#apply(Action, Outcome)} does. */
  public void apply(Action action, Outcome outcome) {
    Engine.apply(state, action, Chance.ticket(state, action, outcome));
    changed();
  }

  /**
   * Plays on at random. Each move is one of the actor's list, all equally likely. It stops at a
   * win, or if a variant leaves no move listed.
   *
   * @param seed decides the moves and, as by {@link #reseed}, the outcomes
   * @param mostMoves where to stop otherwise: random players may never finish a game
   * @return how many moves were made
   * @throws IllegalArgumentException if {@code mostMoves} is negative
   */
  @CanIgnoreReturnValue
  public int rollOut(long seed, int mostMoves) {
    checkArgument(mostMoves >= 0, "a rollout cannot have %s moves", mostMoves);
    try {
      return Rollout.play(state, moves, seed, mostMoves);
    } finally {
      changed();
    }
  }

  private void changed() {
    moves.clear();
    vouched = Catalogue.NONE;
  }

  /** Draws future outcomes from another seed. A copy or a reset otherwise repeats the same ones. */
  public void reseed(long seed) {
    state.reseed(seed);
  }

  /** Returns an independent copy. */
  public Playout copy() {
    return new Playout(state);
  }

  /** Turns this into a copy of any game, seed included. Within one game it allocates nothing. */
  public void reset(GameState game) {
    reset(game.packed());
  }

  /** Turns this into a copy of another playout, as {@link #reset(GameState)} does. */
  public void reset(Playout other) {
    reset(other.state);
  }

  private void reset(State from) {
    state.overwriteWith(from);
    state.listenForVariants();
    changed();
  }

  /** Returns the game as it stands, immutable. */
  public GameState state() {
    return new GameState(state.detachedCopy());
  }
}
