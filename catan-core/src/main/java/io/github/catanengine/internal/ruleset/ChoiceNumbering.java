package io.github.catanengine.internal.ruleset;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A form for each of some choices that name no player, so it serves players with any names.
 *
 * @param make gives a player's action with a choice
 * @param choiceOf gives an action's choice
 */
public record ChoiceNumbering<A extends Action, C>(
    List<C> choices, BiFunction<Player, C, A> make, Function<A, C> choiceOf)
    implements Numbering<A> {
  static final Numbering<?> NONE =
      new ChoiceNumbering<Action, Action>(List.of(), (player, action) -> action, action -> action);

  @Override
  public int size() {
    return choices.size();
  }

  @Override
  public A form(Player player, int index) {
    return make.apply(player, choices.get(index));
  }

  @Override
  public int indexOf(A action) {
    return choices.indexOf(choiceOf.apply(action));
  }

  @Override
  public Numbering<A> seating(Parts parts) {
    return this;
  }
}
