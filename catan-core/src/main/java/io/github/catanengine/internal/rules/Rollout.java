package io.github.catanengine.internal.rules;

import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.State;

/** Uniformly random play. */
public final class Rollout {
  // A linear congruential generator, of which only the high bits are used.
  private static final long MULTIPLIER = 6364136223846793005L;
  private static final long INCREMENT = 1442695040888963407L;

  private Rollout() {}

  /**
   * Plays on until a win, a dead end or a number of moves, and returns how many it made.
   *
   * @param moves a list to work in
   */
  public static int play(State s, Moves moves, long seed, int most) {
    s.reseed(seed);
    long picks = SeededRandom.mix(~seed);
    int made = 0;
    while (made < most && !s.isOver()) {
      picks = picks * MULTIPLIER + INCREMENT;
      if (!step(s, moves, picks >>> Integer.SIZE)) {
        break;
      }
      made++;
    }
    return made;
  }

  /** Makes the move that 32 random bits pick, and returns whether there was any. */
  private static boolean step(State s, Moves moves, long bits) {
    moves.clear();
    LegalMoves.list(s, s.actor(), moves);
    if (moves.size() == 0) {
      return false;
    }
    Engine.applyLegal(s, s.actor(), moves.get((int) ((bits * moves.size()) >>> Integer.SIZE)));
    return true;
  }
}
