package io.github.catanengine.internal.state;

import io.github.catanengine.internal.ruleset.Topology;

/** The branches that a search for the longest trail has cut off a player's routes. */
public final class Branches {
  /** For a corner, the longest branch there. For a side, the one that was cut before it. */
  private final short[] notes;

  private int lastCut;
  private int sidesCut;

  Branches(Topology places) {
    notes = new short[places.firstHex()];
  }

  boolean fits(Topology places) {
    return notes.length >= places.firstHex();
  }

  /** Returns the length of the branch that was cut off at a fork, or 0. */
  public int at(int corner) {
    return notes[corner];
  }

  /** Notes the length of a branch at the end of a side that was cut. */
  public void leave(int corner, int length) {
    notes[corner] = (short) length;
  }

  /** Takes a route piece out of the search. */
  public void cut(Pieces pieces, int side) {
    pieces.toggleWalked(side);
    notes[side] = (short) lastCut;
    lastCut = side;
    sidesCut++;
  }

  public int sidesCut() {
    return sidesCut;
  }

  /** Puts all back, and forgets it. */
  public void restore(Topology places, Pieces pieces) {
    for (; sidesCut > 0; sidesCut--) {
      int side = lastCut;
      pieces.toggleWalked(side);
      lastCut = notes[side];
      notes[side] = 0;
      notes[places.end(side, 0)] = 0;
      notes[places.end(side, 1)] = 0;
    }
  }
}
