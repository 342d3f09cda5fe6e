package io.github.catanengine.spi;

import io.github.catanengine.actions.Action;

/**
 * Takes the legal forms of one action, in any order. Only this library implements it.
 *
 * @param <A> the action's type
 */
public interface Listing<A extends Action> {
  /** Adds a form, which must be among those that have a number. */
  void add(A form);

  /**
   * Adds a form for each of some places, without making the actions. The action must be {@linkplain
   * ActionRule#listed() listed by its fields}, and its last field is the place.
   *
   * @param before the fields between the player and the last
   */
  void addEach(Places<?> last, Object... before);

  /**
   * Does as {@link #addEach}, where the place is the first field after the player.
   *
   * @param after all the fields that follow it
   */
  void addEachFirst(Places<?> first, Object... after);
}
