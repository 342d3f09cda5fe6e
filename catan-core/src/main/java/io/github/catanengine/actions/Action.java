package io.github.catanengine.actions;

import io.github.catanengine.model.Player;

/**
 * Something that a player does. Implementations are immutable and have value equality.
 *
 * <p>Variants add actions, and so may later releases: code that tells actions apart needs a default
 * case.
 */
public interface Action {
  /** Returns who acts. */
  Player player();
}
