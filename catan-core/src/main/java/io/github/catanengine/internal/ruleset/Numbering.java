package io.github.catanengine.internal.ruleset;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import java.util.List;

/** The forms of one verb that can be listed, numbered from 0 alike for each player. */
public interface Numbering<A extends Action> {
  int size();

  A form(Player player, int index);

  /** Returns the number of a form by a player of the game, or {@link Catalogue#NONE}. */
  int indexOf(A action);

  /** Returns the numbering of a verb that is never listed. */
  static <A extends Action> Numbering<A> none(Parts parts) {
    return new ListedForms<>(parts.players(), player -> List.of());
  }
}
