package io.github.catanengine.spi;

import io.github.catanengine.board.Hex;
import io.github.catanengine.model.Player;
import java.util.List;

/**
 * The production in progress, as the steps that follow it see it. Only this library implements it.
 * Once the last of those steps has begun to wait, no number has produced.
 */
public interface Production {
  /** Returns the numbers that have produced, ascending: usually the one that was rolled. */
  List<Integer> numbers();

  /** Returns the hexes with those numbers, but for the robber's. */
  Places<Hex> hexes();

  /** Returns who has had no card from it so far, clockwise from the player on turn. */
  List<Player> emptyHanded();
}
