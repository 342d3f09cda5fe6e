package io.github.catanengine.internal.ruleset;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Forms that are spelled out for each player. A search starts many games and needs few of these
 * lists in each, so one is made when it is asked for.
 */
public final class ListedForms<A extends Action> extends KeptActions implements Numbering<A> {
  static final Numbering<?> NONE = new ListedForms<>(List.of(), (player, all) -> List.of(), 0);

  private final List<Player> players;
  private final BiFunction<Player, List<Player>, List<A>> formsOf;
  private final int size;

  public ListedForms(List<Player> players, Function<Player, List<A>> formsOf) {
    this(players, (player, all) -> formsOf.apply(player));
  }

  /** Takes forms that depend on who else plays. */
  ListedForms(List<Player> players, BiFunction<Player, List<Player>, List<A>> formsOf) {
    this(players, formsOf, formsOf.apply(players.get(0), players).size());
  }

  private ListedForms(
      List<Player> players, BiFunction<Player, List<Player>, List<A>> formsOf, int size) {
    this.players = players;
    this.formsOf = formsOf;
    this.size = size;
  }

  @Override
  public Numbering<A> seating(Parts parts) {
    return size == 0 ? this : new ListedForms<>(parts.players(), formsOf, size);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  @SuppressWarnings("unchecked") // Only what formsOf returned is kept.
  public A form(Player player, int index) {
    Action form = kept(player.seat() * size + index);
    return form != null ? (A) form : list(player).get(index);
  }

  @Override
  public int indexOf(A action) {
    int first = action.player().seat() * size;
    for (int index = 0; index < size; index++) {
      Action form = kept(first + index);
      if (form == null) {
        return list(action.player()).indexOf(action);
      } else if (action.equals(form)) {
        return index;
      }
    }
    return Catalogue.NONE;
  }

  private List<A> list(Player player) {
    List<A> forms = ImmutableList.copyOf(formsOf.apply(player, players));
    for (int index = 0; index < Math.min(size, forms.size()); index++) {
      keep(forms.get(index), player.seat() * size + index, players.size() * size);
    }
    return forms;
  }

  /** Returns whether a player has as many forms as the first, all their own and of a type. */
  boolean fit(Player player, Class<?> type) {
    List<A> forms = formsOf.apply(player, players);
    return forms.size() == size
        && forms.stream().allMatch(form -> form.player().equals(player) && type.isInstance(form));
  }
}
