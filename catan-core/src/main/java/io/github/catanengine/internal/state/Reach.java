package io.github.catanengine.internal.state;

import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Topology;
import java.util.Arrays;

/**
 * What follows from the pieces on the board, kept ready for the rules: where each player can build,
 * their harbor rates, their income from each number, and whom the robber finds on each hex.
 */
public final class Reach {
  private static final int BANK_RATE = 4;
  private static final int LOWEST_NUMBER = 2;
  private static final int NUMBERS = 11;

  // The words begin with sets of corners and sides, a bit for each place: the open places, and for
  // each seat the places it reaches and its settlements. Bundles follow: rates, then incomes.
  private static final int OPEN = 0;

  private final long[] words;
  private final short[] neighbors;
  private final int setLength;
  private final int seats;
  private final int firstRate;

  Reach(Ruleset rules) {
    seats = rules.seats;
    setLength = (rules.places.firstHex() + Long.SIZE - 1) / Long.SIZE;
    firstRate = reached(seats);
    words = new long[firstRate + seats + NUMBERS * seats];
    neighbors = new short[rules.places.hexes];
    clear(rules);
  }

  Reach(Reach other) {
    words = other.words.clone();
    neighbors = other.neighbors.clone();
    setLength = other.setLength;
    seats = other.seats;
    firstRate = other.firstRate;
  }

  boolean tryCopyFrom(Reach other) {
    if (setLength != other.setLength
        || seats != other.seats
        || neighbors.length != other.neighbors.length) {
      return false;
    }
    System.arraycopy(other.words, 0, words, 0, words.length);
    System.arraycopy(other.neighbors, 0, neighbors, 0, neighbors.length);
    return true;
  }

  private int reached(int seat) {
    return (1 + 2 * seat) * setLength;
  }

  private int settlements(int seat) {
    return reached(seat) + setLength;
  }

  private int incomeWord(int number, int seat) {
    return firstRate + (1 + number - LOWEST_NUMBER) * seats + seat;
  }

  /** Returns whether a place is free and on land and, for a corner, keeps the distance rule. */
  public boolean isOpen(int place) {
    return get(OPEN, place);
  }

  /** Returns whether a seat's route touches a corner, or its roads may be extended to a side. */
  public boolean reaches(int seat, int place) {
    return get(reached(seat), place);
  }

  /** Returns, as a bundle, how many cards of each kind a seat pays the bank for one. */
  public long rates(int seat) {
    return words[firstRate + seat];
  }

  /** Returns the bundle that a number brings a seat, the robber and variants aside. */
  public long income(int number, int seat) {
    return words[incomeWord(number, seat)];
  }

  /** Returns the seats with a building on a hex. */
  public int seatsOn(int hex) {
    return neighbors[hex];
  }

  /** Adds {@code offset + place} for each open place in a range that a seat reaches. */
  public void listReached(int seat, int from, int to, int offset, Moves out) {
    list(OPEN, reached(seat), from, to, offset, out);
  }

  /** Adds {@code offset + place} for each open place in a range. */
  public void listOpen(int from, int to, int offset, Moves out) {
    list(OPEN, OPEN, from, to, offset, out);
  }

  /** Adds {@code offset + corner} for each of a seat's settlements. */
  public void listSettlements(int seat, int corners, int offset, Moves out) {
    list(settlements(seat), settlements(seat), 0, corners, offset, out);
  }

  private void list(int set, int otherSet, int from, int to, int offset, Moves out) {
    int last = (to - 1) / Long.SIZE;
    long range = -1L << from;
    for (int word = from / Long.SIZE; word <= last; word++) {
      range &= word == last ? -1L >>> -to : -1L;
      for (long bits = words[set + word] & words[otherSet + word] & range;
          bits != 0;
          bits &= bits - 1) {
        out.add(offset + word * Long.SIZE + Long.numberOfTrailingZeros(bits));
      }
      range = -1L;
    }
  }

  private boolean get(int set, int place) {
    return (words[set + (place >>> 6)] >>> place & 1) != 0;
  }

  private void set(int set, int place, boolean value) {
    int word = set + (place >>> 6);
    words[word] = value ? words[word] | 1L << place : words[word] & ~(1L << place);
  }

  private void clear(Ruleset rules) {
    Arrays.fill(words, 0);
    Arrays.fill(neighbors, (short) 0);
    Arrays.fill(words, firstRate, firstRate + seats, rules.box.cardLanes.ofEach(BANK_RATE));
    for (int place = 0; place < rules.places.firstHex(); place++) {
      set(OPEN, place, rules.layout.touchesLand(place));
    }
  }

  void rebuild(Ruleset rules, Pieces pieces) {
    clear(rules);
    for (int place = 0; place < rules.places.firstHex(); place++) {
      if (!pieces.isFree(place)) {
        add(rules, pieces, place, 0);
      }
    }
  }

  /** Takes in the piece just put on a place, where a building with some production stood before. */
  void add(Ruleset rules, Pieces pieces, int place, int replacedProduction) {
    if (place >= rules.places.firstHex()) {
      return;
    }
    set(OPEN, place, false);
    int seat = pieces.owner(place);
    Piece piece = rules.box.pieces.get(pieces.kind(place));
    if (piece.isRoute()) {
      addRouteEnd(rules.places, pieces, place, rules.places.end(place, 0));
      addRouteEnd(rules.places, pieces, place, rules.places.end(place, 1));
    }
    if (piece.isBuilding()) {
      set(settlements(seat), place, pieces.kind(place) == Box.SETTLEMENT);
      addBuilding(rules, seat, place, piece.production() - replacedProduction);
    }
    if (piece.cutsRoutes()) {
      cutOffOpponents(rules.places, pieces, place);
    }
  }

  private void addRouteEnd(Topology places, Pieces pieces, int side, int corner) {
    int seat = pieces.owner(side);
    set(reached(seat), corner, true);
    if (pieces.kind(side) == Box.ROAD && !pieces.isBlocked(seat, corner)) {
      reachSides(places, seat, corner);
    }
  }

  private void reachSides(Topology places, int seat, int corner) {
    for (int side : places.sidesAt(corner)) {
      set(reached(seat), side, true);
    }
  }

  private void addBuilding(Ruleset rules, int seat, int corner, int production) {
    Lanes lanes = rules.box.cardLanes;
    reachSides(rules.places, seat, corner);
    for (int neighbor : rules.places.neighbors(corner)) {
      set(OPEN, neighbor, false);
    }
    for (int hex : rules.places.hexesAt(corner)) {
      neighbors[hex] = (short) (neighbors[hex] | Seats.of(seat));
      if (rules.layout.resource(hex) >= 0) {
        int word = incomeWord(rules.layout.token(hex), seat);
        words[word] =
            lanes.plusCapped(words[word], lanes.of(production, rules.layout.resource(hex)));
      }
    }
    for (int side : rules.places.sidesAt(corner)) {
      Harbor harbor = rules.layout.harborOn(side);
      if (harbor != null) {
        addHarbor(rules.box, seat, harbor);
      }
    }
  }

  private void addHarbor(Box box, int seat, Harbor harbor) {
    for (int kind = 0; kind < box.resources.size(); kind++) {
      int saving = box.cardLanes.count(rates(seat), kind) - harbor.rate();
      Resource resource = box.resources.get(kind);
      if (saving > 0 && harbor.resource().orElse(resource).equals(resource)) {
        words[firstRate + seat] -= box.cardLanes.of(saving, kind);
      }
    }
  }

  /** Opponents now reach the sides at a corner only from the far ends. */
  private void cutOffOpponents(Topology places, Pieces pieces, int corner) {
    for (int seat = 0; seat < seats; seat++) {
      if (reaches(seat, corner) && seat != pieces.owner(corner)) {
        for (int side : places.sidesAt(corner)) {
          set(reached(seat), side, leadsOn(places, pieces, seat, places.otherEnd(side, corner)));
        }
      }
    }
  }

  private static boolean leadsOn(Topology places, Pieces pieces, int seat, int corner) {
    boolean leads = pieces.hasBuilding(corner);
    for (int side : places.sidesAt(corner)) {
      leads |= pieces.has(seat, Box.ROAD, side);
    }
    return leads && !pieces.isBlocked(seat, corner);
  }
}
