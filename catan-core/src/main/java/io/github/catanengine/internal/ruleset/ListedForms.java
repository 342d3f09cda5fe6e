package io.github.catanengine.internal.ruleset;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Forms that a variant spells out for each player. A search starts many games and needs few of
 * these lists in each, so one is made when it is first asked for. Threads may race to make it.
 */
final class ListedForms<A extends Action> implements Numbering<A> {
  private final List<Player> players;
  private final BiFunction<Player, List<Player>, List<A>> formsOf;
  private final @Nullable ImmutableList<?>[] bySeat;
  private final int size;

  ListedForms(List<Player> players, BiFunction<Player, List<Player>, List<A>> formsOf) {
    this(players, formsOf, formsOf.apply(players.get(0), players).size());
  }

  private ListedForms(
      List<Player> players, BiFunction<Player, List<Player>, List<A>> formsOf, int size) {
    this.players = players;
    this.formsOf = formsOf;
    this.bySeat = new ImmutableList<?>[players.size()];
    this.size = size;
  }

  @Override
  public Numbering<A> seating(Parts parts) {
    return new ListedForms<>(parts.players(), formsOf, size);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public A form(Player player, int index) {
    return of(player).get(index);
  }

  @Override
  public int indexOf(A action) {
    return of(action.player()).indexOf(action);
  }

  @SuppressWarnings("unchecked") // The array holds only what formsOf returned.
  private ImmutableList<A> of(Player player) {
    ImmutableList<?> forms = bySeat[player.seat()];
    if (forms == null) {
      forms = ImmutableList.copyOf(formsOf.apply(player, players));
      bySeat[player.seat()] = forms;
    }
    return (ImmutableList<A>) forms;
  }

  /** Returns whether a player has as many forms as the first, all their own and of a type. */
  boolean fit(Player player, Class<?> type) {
    List<A> forms = formsOf.apply(player, players);
    return forms.size() == size
        && forms.stream().allMatch(form -> form.player().equals(player) && type.isInstance(form));
  }
}
