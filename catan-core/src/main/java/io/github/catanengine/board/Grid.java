package io.github.catanengine.board;

import static com.google.common.collect.ImmutableList.toImmutableList;

import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.internal.text.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Arithmetic on the endless grid of hexes. Corners and sides are shared between hexes, so each is
 * known by the key of the one hex that owns it: a hex owns its N and S corners and its NE, E and SE
 * sides. The owner may lie just outside the rows and columns that have names.
 */
final class Grid {
  static final int ROWS = 26;
  static final int COLUMNS = 99;
  private static final int WIDTH = 128;
  private static final Pattern SPELLING =
      Pattern.compile("([a-z][0-9]+)\\.([a-z]{1,2})", Pattern.CASE_INSENSITIVE);

  private Grid() {}

  static int key(int row, int column) {
    return (row + 1) * WIDTH + column;
  }

  /** Spreads keys, whose low bits repeat from row to row, over a hash table. */
  static int hash(int key) {
    return key * 0x9E3779B1;
  }

  /** Returns what to add to a hex's key to reach its neighbour. */
  static int step(Direction direction) {
    return switch (direction) {
      case NE -> -WIDTH;
      case E -> 1;
      case SE -> WIDTH + 1;
      case SW -> WIDTH;
      case W -> -1;
      case NW -> -WIDTH - 1;
      case N, S ->
          throw new IllegalArgumentException(
              "a hex has no side " + direction + ": use " + Words.list(Direction.OF_SIDES));
    };
  }

  static Optional<Hex> hex(int key) {
    int row = Math.floorDiv(key, WIDTH) - 1;
    int column = Math.floorMod(key, WIDTH);
    return isNamed(row, column) ? Optional.of(Hex.of(row, column)) : Optional.empty();
  }

  static boolean isNamed(int row, int column) {
    return row >= 0 && row < ROWS && column >= 1 && column <= COLUMNS;
  }

  static int cornerKey(int hex, Direction direction) {
    return switch (direction) {
      case N -> 2 * hex;
      case S -> 2 * hex + 1;
      case NE, NW -> 2 * (hex + step(direction)) + 1;
      case SE, SW -> 2 * (hex + step(direction));
      case E, W ->
          throw new IllegalArgumentException(
              "a hex has no corner " + direction + ": use " + Words.list(Direction.OF_CORNERS));
    };
  }

  static int sideKey(int hex, Direction direction) {
    int neighbour = hex + step(direction);
    int index = Direction.OF_SIDES.indexOf(direction);
    return index < 3 ? 3 * hex + index : 3 * neighbour + index - 3;
  }

  /** Returns the named hexes among one and its neighbours in some directions, in reading order. */
  static List<Hex> hexes(int hex, Direction... directions) {
    return IntStream.concat(
            IntStream.of(hex), Arrays.stream(directions).mapToInt(to -> hex + step(to)))
        .sorted()
        .mapToObj(Grid::hex)
        .flatMap(Optional::stream)
        .collect(toImmutableList());
  }

  /** Reads a hex, a dot and a direction, in any letter case. */
  static <P> P parse(String text, String what, BiFunction<Hex, Direction, P> place) {
    Matcher spelling = SPELLING.matcher(text);
    if (spelling.matches()) {
      for (Direction direction : Direction.values()) {
        if (direction.name().equalsIgnoreCase(spelling.group(2))) {
          return place.apply(Hex.parse(spelling.group(1)), direction);
        }
      }
    }
    throw new IllegalArgumentException(
        Choices.quote(text) + " is not a " + what + ": write a hex and a direction, such as c3.NE");
  }
}
