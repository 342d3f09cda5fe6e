package io.github.catanengine.svg;

import com.google.common.collect.TreeBasedTable;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import java.util.Collections;
import java.util.stream.IntStream;

/** Characters on an endless sheet, where a hex is 14 columns wide and rows are 4 lines apart. */
final class TextCanvas {
  private final TreeBasedTable<Integer, Integer, Character> cells = TreeBasedTable.create();

  /** Centers a label on a place, some lines below it. */
  void write(Place place, int below, String label) {
    put(line(place) + below, column(place) - label.length() / 2, label);
  }

  /** Writes a label across a side from a hex, unless something else is in the way. */
  void writeAcross(Hex hex, Side side, String label) {
    int east = Integer.signum(column(side) - column(hex));
    int south = Integer.signum(line(side) - line(hex));
    int line = line(side) + south;
    int start =
        south != 0
            ? column(hex) + 7 * east - label.length() / 2
            : column(side) + (east > 0 ? 3 : -2 - label.length());
    if (IntStream.range(0, label.length()).noneMatch(i -> cells.contains(line, start + i))) {
      put(line, start, label);
    }
  }

  private static int column(Place place) {
    return Math.floorDiv(Lattice.of(place).column() * 7, 2);
  }

  /** Squeezes the six lattice lines from row to row, of which 1 and 5 are empty, into four. */
  private static int line(Place place) {
    int line = Lattice.of(place).line();
    return 4 * Math.floorDiv(line, 6) + Math.max(0, Math.floorMod(line, 6) - 1);
  }

  private void put(int line, int start, String label) {
    for (int i = 0; i < label.length(); i++) {
      cells.put(line, start + i, label.charAt(i));
    }
  }

  @Override
  public String toString() {
    int left = Collections.min(cells.columnKeySet());
    StringBuilder text = new StringBuilder();
    for (int line = cells.rowKeySet().first(); line <= cells.rowKeySet().last(); line++) {
      int start = text.length();
      cells
          .row(line)
          .forEach(
              (column, character) ->
                  text.append(" ".repeat(start + column - left - text.length())).append(character));
      text.append('\n');
    }
    return text.toString();
  }
}
