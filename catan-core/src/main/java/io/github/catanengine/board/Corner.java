package io.github.catanengine.board;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A point where three hexes meet.
 *
 * <p>A corner has up to three spellings, one from each hex: {@code c3.N}, {@code b2.SE} and {@code
 * b3.SW} are equal. It prints as it was spelled; {@link Board#corners} has the board's own
 * spelling.
 */
public final class Corner implements Place {
  private final Hex hex;
  private final Direction direction;
  private final int key;

  Corner(Hex hex, Direction direction) {
    this.hex = hex;
    this.direction = direction;
    this.key = Grid.cornerKey(hex.key(), direction);
  }

  /**
   * Reads a spelling such as {@code c3.N}, in any letter case.
   *
   * @throws IllegalArgumentException if it names no corner
   */
  public static Corner parse(String text) {
    return Grid.parse(text, "corner", Corner::new);
  }

  /** Returns the hex that this corner is spelled from. */
  public Hex hex() {
    return hex;
  }

  /** Returns where the corner lies, seen from {@link #hex}. */
  public Direction direction() {
    return direction;
  }

  /** Returns the hexes that meet here and have a name, on a board or not, in reading order. */
  public List<Hex> hexes() {
    return key % 2 == 0
        ? Grid.hexes(key / 2, Direction.NW, Direction.NE)
        : Grid.hexes(key / 2, Direction.SW, Direction.SE);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Corner that && key == that.key;
  }

  @Override
  public int hashCode() {
    return Grid.hash(2 * key);
  }

  @Override
  public String toString() {
    return hex + "." + direction;
  }
}
