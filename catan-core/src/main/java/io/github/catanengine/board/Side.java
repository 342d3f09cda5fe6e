package io.github.catanengine.board;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The border between two hexes.
 *
 * <p>A side has up to two spellings: {@code c3.E} and {@code c4.W} are equal. It prints as it was
 * spelled; {@link Board#sides} has the board's own spelling.
 */
public final class Side implements Place {
  private final Hex hex;
  private final Direction direction;
  private final int key;

  Side(Hex hex, Direction direction) {
    this.hex = hex;
    this.direction = direction;
    this.key = Grid.sideKey(hex.key(), direction);
  }

  /**
   * Reads a spelling such as {@code c3.NE}, in any letter case.
   *
   * @throws IllegalArgumentException if it names no side
   */
  public static Side parse(String text) {
    return Grid.parse(text, "side", Side::new);
  }

  /** Returns the hex that this side is spelled from. */
  public Hex hex() {
    return hex;
  }

  /** Returns where the side lies, seen from {@link #hex}. */
  public Direction direction() {
    return direction;
  }

  /** Returns the hexes on either side that have a name, on a board or not, in reading order. */
  public List<Hex> hexes() {
    return Grid.hexes(hex.key(), direction);
  }

  /** Returns the two ends, clockwise around {@link #hex}. */
  public List<Corner> corners() {
    int index = Direction.OF_SIDES.indexOf(direction);
    return ImmutableList.of(
        hex.corner(Direction.OF_CORNERS.get(index)),
        hex.corner(Direction.OF_CORNERS.get((index + 1) % 6)));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Side that && key == that.key;
  }

  @Override
  public int hashCode() {
    return Grid.hash(2 * key + 1);
  }

  @Override
  public String toString() {
    return hex + "." + direction;
  }
}
