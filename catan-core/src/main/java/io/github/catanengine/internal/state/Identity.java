package io.github.catanengine.internal.state;

import io.github.catanengine.internal.random.SeededRandom;
import java.util.Arrays;
import java.util.Objects;

/** When two states are the same. */
public final class Identity {
  private Identity() {}

  public static boolean areEqual(State one, State other) {
    return one.version == other.version
        && one.outcomes == other.outcomes
        && one.seed == other.seed
        && one.seeded == other.seeded
        && one.turnNumber == other.turnNumber
        && one.lastRoll == other.lastRoll
        && Arrays.equals(progress(one), progress(other))
        && Arrays.equals(one.piles, other.piles)
        && Arrays.equals(one.tallies, other.tallies)
        && one.pieces.isSameAs(other.pieces)
        && one.held == other.held
        && Objects.equals(one.agenda, other.agenda)
        && one.offers.equals(other.offers)
        && Arrays.equals(one.variantStates, other.variantStates)
        && one.rules.equals(other.rules);
  }

  public static int hash(State state) {
    return Long.hashCode(positionKey(state)) * 31 + state.version;
  }

  /** Hashes all that bears on how play can go on, among states of one ruleset. */
  public static long positionKey(State state) {
    long key = state.pieces.key();
    for (long word : state.piles) {
      key = SeededRandom.derive(key, word);
    }
    for (long word : state.tallies) {
      key = SeededRandom.derive(key, word);
    }
    for (int number : progress(state)) {
      key = SeededRandom.derive(key, number);
    }
    key = SeededRandom.derive(key, state.offers.hashCode());
    if (state.rules.hasVariants) {
      // No base rule looks at the turn number or the last roll, but a variant may.
      key = SeededRandom.derive(key, (long) state.turnNumber << Byte.SIZE ^ state.lastRoll);
      key = SeededRandom.derive(key, Objects.hashCode(state.agenda));
      key = SeededRandom.derive(key, state.held);
      key = SeededRandom.derive(key, state.layout().key());
      for (Object variantState : state.variantStates) {
        key = SeededRandom.derive(key, variantState.hashCode());
      }
    }
    return key;
  }

  private static int[] progress(State s) {
    return new int[] {
      s.phase,
      s.actor,
      s.awaited,
      s.current,
      s.roller,
      s.winners,
      s.resigned,
      s.robber,
      s.contenders,
      s.draftNumber,
      s.draftCorner,
      s.freeRoads,
      s.withheldRights,
      (s.extraTurn ? 1 : 0)
          | (s.rolled ? 2 : 0)
          | (s.cardPlayed ? 4 : 0)
          | (s.purchased ? 8 : 0)
          | (s.robberDue ? 16 : 0)
          | (s.turnEnded ? 32 : 0)
    };
  }
}
