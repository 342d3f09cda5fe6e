package io.github.catanengine.internal.ruleset;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;

/** The forms of one verb that can be listed, numbered from 0 alike for each player. */
public interface Numbering<A extends Action> {
  int size();

  A form(Player player, int index);

  /** Returns the number of a form by a player of the game, or {@link Catalogue#NONE}. */
  int indexOf(A action);

  /** Returns this numbering for parts that differ only in what the players are called. */
  Numbering<A> seating(Parts parts);

  /** Returns the numbering of a verb that is never listed. */
  @SuppressWarnings("unchecked") // It has no forms.
  static <A extends Action> Numbering<A> none() {
    return (Numbering<A>) ChoiceNumbering.NONE;
  }
}
