package io.github.catanengine.internal.state;

import io.github.catanengine.internal.ruleset.Bits;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Layout;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Topology;
import java.util.Arrays;

/**
 * Where each player can build, kept ready for the rules. It follows from the pieces on the board.
 *
 * <p>It holds sets of corners and sides, a bit for each place: the open places, those with each
 * kind of piece, and for each owner the places that they reach and those that they occupy.
 */
public final class Reach {
  /** A number past every place. */
  public static final int END = Integer.MAX_VALUE;

  private static final int OPEN = 0;

  private final long[] words;
  private final int setLength;
  private final int firstKind;

  Reach(Ruleset rules, Layout layout) {
    setLength = Bits.words(rules.places.firstHex());
    firstKind = reached(rules.owners);
    words = new long[ofKind(rules.box.pieces.size())];
    clear(layout);
  }

  Reach(Reach other) {
    words = other.words.clone();
    setLength = other.setLength;
    firstKind = other.firstKind;
  }

  /** Becomes a copy of another of the same size. */
  void copyFrom(Reach other) {
    System.arraycopy(other.words, 0, words, 0, words.length);
  }

  private int reached(int seat) {
    return (1 + 2 * seat) * setLength;
  }

  private int owned(int seat) {
    return reached(seat) + setLength;
  }

  private int ofKind(int piece) {
    return firstKind + piece * setLength;
  }

  /** Returns how many words a set of corners and sides has. */
  public int setLength() {
    return setLength;
  }

  /** Returns one word of the set of corners and sides with a seat's pieces. */
  public long owned(int seat, int word) {
    return words[owned(seat) + word];
  }

  /** Returns one word of the set of corners and sides with a kind of piece. */
  public long ofKind(int piece, int word) {
    return words[ofKind(piece) + word];
  }

  /** Returns whether a place is free and on land and, for a corner, keeps the distance rule. */
  public boolean isOpen(int place) {
    return Bits.get(words, OPEN, place);
  }

  /** Returns whether a seat's route touches a corner, or its roads may be extended to a side. */
  public boolean reaches(int seat, int place) {
    return Bits.get(words, reached(seat), place);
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
    list(owned(seat), ofKind(Box.SETTLEMENT), 0, corners, offset, out);
  }

  private void list(int set, int otherSet, int from, int to, int offset, Moves out) {
    int word = from >>> 6;
    long bits = words[set + word] & words[otherSet + word] & -1L << from;
    while (word != (to - 1) >>> 6) {
      out.addAll(offset + word++ * Long.SIZE, bits);
      bits = words[set + word] & words[otherSet + word];
    }
    out.addAll(offset + word * Long.SIZE, bits & -1L >>> -to);
  }

  /** Returns the first open place from a place on that a seat reaches, or END. */
  public int nextReached(int seat, int from) {
    return next(OPEN, reached(seat), from);
  }

  /** Returns the first corner from a corner on that a seat's routes touch, or else no corner. */
  public int nextRouteEnd(int seat, int from) {
    return next(reached(seat), reached(seat), from);
  }

  private int next(int set, int otherSet, int from) {
    long range = -1L << from;
    for (int word = from >>> 6; word < setLength; word++, range = -1L) {
      long bits = words[set + word] & words[otherSet + word] & range;
      if (bits != 0) {
        return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
      }
    }
    return END;
  }

  void clear(Layout layout) {
    Arrays.fill(words, 0);
    System.arraycopy(layout.shore(), 0, words, OPEN, setLength);
  }

  /** Takes in the piece just put on a corner or a side. */
  void add(Topology places, Pieces pieces, int place) {
    int seat = pieces.owner(place);
    Bits.clear(words, OPEN, place);
    Bits.set(words, owned(seat), place);
    Bits.set(words, ofKind(pieces.kind(place)), place);
    if (pieces.isRouteOf(seat, place)) {
      addRouteEnd(places, pieces, place, places.end(place, 0));
      addRouteEnd(places, pieces, place, places.end(place, 1));
      return;
    }
    if (pieces.hasBuilding(place)) {
      Bits.set(words, ofKind(Box.SETTLEMENT), place, pieces.kind(place) == Box.SETTLEMENT);
      reachSides(places, seat, place);
      for (int neighbor : places.neighbors(place)) {
        Bits.clear(words, OPEN, neighbor);
      }
    }
    if (places.isCorner(place)) {
      reviewRoutesAt(places, pieces, place, seat);
    }
  }

  /** Takes out a seat's piece that was no building, and has just left a corner or a side. */
  void remove(Topology places, Pieces pieces, int seat, int piece, int place) {
    Bits.clear(words, owned(seat), place);
    Bits.clear(words, ofKind(piece), place);
    boolean open = pieces.layout().touchesLand(place);
    if (places.isCorner(place)) {
      open &= pieces.builtNeighbor(places, place) == State.NONE;
      reviewRoutesAt(places, pieces, place, seat);
    } else {
      review(places, pieces, seat, places.end(place, 0));
      review(places, pieces, seat, places.end(place, 1));
    }
    Bits.set(words, OPEN, place, open);
  }

  private void addRouteEnd(Topology places, Pieces pieces, int side, int corner) {
    int seat = pieces.owner(side);
    Bits.set(words, reached(seat), corner);
    if (pieces.kind(side) == Box.ROAD && !pieces.isBlocked(seat, corner)) {
      reachSides(places, seat, corner);
    }
  }

  /** A corner has two sides or three. */
  private void reachSides(Topology places, int seat, int corner) {
    int[] sides = places.sidesAt(corner);
    Bits.set(words, reached(seat), sides[0]);
    Bits.set(words, reached(seat), sides[1]);
    Bits.set(words, reached(seat), sides[sides.length - 1]);
  }

  /** A piece that comes to a corner or leaves it may stop or free the routes of its opponents. */
  private void reviewRoutesAt(Topology places, Pieces pieces, int corner, int owner) {
    for (int side : places.sidesAt(corner)) {
      if (pieces.owner(side) != Seats.NOBODY && pieces.owner(side) != owner) {
        review(places, pieces, pieces.owner(side), corner);
      }
    }
  }

  /** Works out anew whether a seat reaches a corner and the sides at it. */
  private void review(Topology places, Pieces pieces, int seat, int corner) {
    boolean leads = leadsOn(places, pieces, seat, corner);
    boolean touched = false;
    for (int side : places.sidesAt(corner)) {
      touched |= pieces.isRouteOf(seat, side);
      boolean reached = leads || leadsOn(places, pieces, seat, places.otherEnd(side, corner));
      Bits.set(words, reached(seat), side, reached);
    }
    Bits.set(words, reached(seat), corner, touched);
  }

  private static boolean leadsOn(Topology places, Pieces pieces, int seat, int corner) {
    boolean leads = pieces.hasBuilding(corner);
    for (int side : places.sidesAt(corner)) {
      leads |= pieces.has(seat, Box.ROAD, side);
    }
    return leads && !pieces.isBlocked(seat, corner);
  }
}
