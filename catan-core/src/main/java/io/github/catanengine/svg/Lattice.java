package io.github.catanengine.svg;

import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;

/**
 * The middle of a place in whole numbers, so that all its spellings agree exactly. A hex is four
 * columns wide and eight lines high.
 */
record Lattice(int column, int line) {
  static Lattice of(Place place) {
    if (place instanceof Side side) {
      Lattice from = of(side.corners().get(0));
      Lattice to = of(side.corners().get(1));
      return new Lattice((from.column + to.column) / 2, (from.line + to.line) / 2);
    }
    if (place instanceof Corner corner) {
      Lattice hex = of(corner.hex());
      return switch (corner.direction()) {
        case N -> hex.plus(0, -4);
        case NE -> hex.plus(2, -2);
        case SE -> hex.plus(2, 2);
        case S -> hex.plus(0, 4);
        case SW -> hex.plus(-2, 2);
        case NW -> hex.plus(-2, -2);
        case E, W -> throw new AssertionError(corner);
      };
    }
    Hex hex = (Hex) place;
    return new Lattice(4 * hex.column() - 2 * hex.row(), 6 * hex.row());
  }

  private Lattice plus(int columns, int lines) {
    return new Lattice(column + columns, line + lines);
  }
}
