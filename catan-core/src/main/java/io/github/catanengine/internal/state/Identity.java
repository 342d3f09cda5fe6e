package io.github.catanengine.internal.state;

import io.github.catanengine.internal.random.SeededRandom;
import java.util.Arrays;
import java.util.Objects;

/**
 * When two states are the same.
 *
 * <p>A position's key is a sum of {@linkplain #term terms}. What is large and changes seldom keeps
 * its own sum as it changes: the pieces and the shelf. The board and the variants' states, which
 * are immutable, are hashed when first asked for. That leaves a few words for each seat.
 */
public final class Identity {
  /** Keeps the terms of small values at neighbouring positions far apart. */
  private static final long STRIDE = 0x9E3779B97F4A7C15L;

  /** The key of an array of variants' states, which is never changed. */
  @SuppressWarnings("ArrayRecordComponent") // Only its identity counts.
  record StatesKey(Object[] states, long key) {}

  private Identity() {}

  public static boolean areEqual(State one, State other) {
    return one.version == other.version
        && one.outcomes == other.outcomes
        && one.seed == other.seed
        && one.seeded == other.seeded
        && one.turnNumber == other.turnNumber
        && one.lastRoll == other.lastRoll
        && waiting(one) == waiting(other)
        && setUp(one) == setUp(other)
        && turn(one) == turn(other)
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
  public static long positionKey(State s) {
    long key = term(0, s.pieces.key()) + term(1, waiting(s)) + term(2, setUp(s)) + term(3, turn(s));
    int position = 4;
    for (long word : s.piles) {
      key += term(position++, word);
    }
    for (int word = 0; word < State.row(s.rules.seats); word++) {
      key += term(position++, s.tallies[word]);
    }
    if (!s.offers.isEmpty()) {
      key += term(position, s.offers.hashCode());
    }
    return s.rules.hasVariants ? key + addedKey(s) : key;
  }

  /** Returns what a value adds to a key, at a position that no other value of that sum has. */
  static long term(int position, long value) {
    return SeededRandom.mix(value + (position + 1L) * STRIDE);
  }

  private static long addedKey(State s) {
    // No base rule looks at the turn number or the last roll, but a variant may.
    long key = term(-2, (long) s.turnNumber << Byte.SIZE | (s.lastRoll & 0xFF));
    key += term(-3, s.held) + term(-4, s.layout().key()) + term(-5, statesKey(s));
    for (Agenda entry = s.agenda; entry != null; entry = entry.rest()) {
      key =
          term(
              entry.number(),
              key + pack(entry.step(), entry.phase(), entry.seats(), entry.place()));
    }
    return key;
  }

  /** Threads may race to note the key, as each finds the same. */
  private static long statesKey(State s) {
    Object[] states = s.variantStates;
    StatesKey known = s.statesKey;
    if (known == null || known.states() != states) {
      long key = 0;
      for (int slot = 0; slot < states.length; slot++) {
        key += term(slot, states[slot].hashCode());
      }
      known = new StatesKey(states, key);
      s.statesKey = known;
    }
    return known.key();
  }

  private static long waiting(State s) {
    return pack(pack(s.phase, s.actor), s.awaited, s.winners, s.resigned);
  }

  private static long setUp(State s) {
    return pack(s.contenders, s.draftNumber, s.draftCorner, 0);
  }

  private static long turn(State s) {
    int flags =
        (s.extraTurn ? 1 : 0)
            | (s.rolled ? 2 : 0)
            | (s.cardPlayed ? 4 : 0)
            | (s.purchased ? 8 : 0)
            | (s.robberDue ? 16 : 0)
            | (s.turnEnded ? 32 : 0);
    return pack(pack(s.current, s.roller), s.robber, pack(s.freeRoads, s.withheldRights), flags);
  }

  private static int pack(byte high, byte low) {
    return high << 8 | (low & 0xFF);
  }

  /** Packs four numbers of 16 bits. */
  private static long pack(int a, int b, int c, int d) {
    return (long) a << 48 | (b & 0xFFFFL) << 32 | (c & 0xFFFFL) << 16 | (d & 0xFFFFL);
  }
}
