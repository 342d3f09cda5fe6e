package io.github.catanengine.spi;

/**
 * The cells of one {@linkplain Rules#feature feature} in one observation, which start at 0. Usable
 * only during the call that it is given to. Only this library implements it.
 */
public interface Cells {
  /**
   * Adds to a cell.
   *
   * @param keys for each of the feature's axes, a value on it: a player, a place and so on
   * @throws IllegalArgumentException if the keys name no cell
   */
  void add(int amount, Object... keys);
}
