package io.github.catanengine.board;

import com.google.common.collect.ImmutableList;
import java.util.List;

/**
 * A compass point seen from the middle of a hex. Hexes have a point at the top, so they have no
 * corner to the east or west, and no side to the north or south.
 */
public enum Direction {
  N,
  NE,
  E,
  SE,
  S,
  SW,
  W,
  NW;

  /** The directions of a hex's corners, clockwise from the top. */
  public static final List<Direction> OF_CORNERS = ImmutableList.of(N, NE, SE, S, SW, NW);

  /** The directions of a hex's sides and neighbours, clockwise from the top corner. */
  public static final List<Direction> OF_SIDES = ImmutableList.of(NE, E, SE, SW, W, NW);

  /** Returns the direction across the hex from this one. */
  public Direction opposite() {
    return switch (this) {
      case N -> S;
      case NE -> SW;
      case E -> W;
      case SE -> NW;
      case S -> N;
      case SW -> NE;
      case W -> E;
      case NW -> SE;
    };
  }
}
