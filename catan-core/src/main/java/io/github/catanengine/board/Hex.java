package io.github.catanengine.board;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.catanengine.internal.text.Choices;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A hex, named by a row letter and a column number. Columns run down and to the left, so the
 * neighbours of c3 are b3, c4, d4, d3, c2 and b2, clockwise from the north-east.
 *
 * <p>Hexes are equal by position and sort in reading order.
 */
public final class Hex implements Place, Comparable<Hex> {
  private static final Pattern SPELLING = Pattern.compile("[a-zA-Z][1-9][0-9]?");

  private final int row;
  private final int column;

  private Hex(int row, int column) {
    this.row = row;
    this.column = column;
  }

  /**
   * Returns the hex in a row from 0 (a) to 25 (z) and a column from 1 to 99.
   *
   * @throws IllegalArgumentException outside those
   */
  public static Hex of(int row, int column) {
    checkArgument(Grid.isNamed(row, column), "hexes run from a1 to z99");
    return new Hex(row, column);
  }

  /**
   * Reads a name such as {@code c3}, in either letter case.
   *
   * @throws IllegalArgumentException if it names no hex
   */
  public static Hex parse(String text) {
    if (!SPELLING.matcher(text).matches()) {
      throw new IllegalArgumentException(
          Choices.quote(text)
              + " is not a hex: write a row letter and a column from 1 to 99, such as c3");
    }
    return of(Character.toLowerCase(text.charAt(0)) - 'a', Integer.parseInt(text.substring(1)));
  }

  /** Returns the row, counting a as 0. */
  public int row() {
    return row;
  }

  /** Returns the column number. */
  public int column() {
    return column;
  }

  int key() {
    return Grid.key(row, column);
  }

  /**
   * Returns one corner.
   *
   * @throws IllegalArgumentException for east and west
   */
  public Corner corner(Direction direction) {
    return new Corner(this, direction);
  }

  /**
   * Returns one side.
   *
   * @throws IllegalArgumentException for north and south
   */
  public Side side(Direction direction) {
    return new Side(this, direction);
  }

  /**
   * Returns the hex across one side, unless it lies beyond the hexes that have names.
   *
   * @throws IllegalArgumentException for north and south
   */
  public Optional<Hex> neighbor(Direction direction) {
    return Grid.hex(key() + Grid.step(direction));
  }

  /** Returns the six corners, clockwise from the top. */
  public List<Corner> corners() {
    return ImmutableList.copyOf(Lists.transform(Direction.OF_CORNERS, this::corner));
  }

  /** Returns the six sides, clockwise from the north-east. */
  public List<Side> sides() {
    return ImmutableList.copyOf(Lists.transform(Direction.OF_SIDES, this::side));
  }

  @Override
  public int compareTo(Hex other) {
    return Integer.compare(key(), other.key());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Hex that && row == that.row && column == that.column;
  }

  @Override
  public int hashCode() {
    return Grid.hash(-key());
  }

  @Override
  public String toString() {
    return (char) ('a' + row) + Integer.toString(column);
  }
}
