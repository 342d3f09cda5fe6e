package io.github.catanengine.internal.ruleset;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Every form of an added action, for each seat. A search starts many games and needs few of these
 * lists in each, so one is made when it is first asked for. Threads may race to make it.
 */
final class ListedForms<A extends Action> {
  private final String variant;
  private final Codec<A> codec;
  private final List<Player> players;
  private final Function<Player, List<A>> formsOf;
  private final @Nullable ImmutableList<?>[] bySeat;
  private final int size;

  ListedForms(
      String variant, Codec<A> codec, List<Player> players, Function<Player, List<A>> formsOf) {
    this.variant = variant;
    this.codec = codec;
    this.players = players;
    this.formsOf = formsOf;
    this.bySeat = new ImmutableList<?>[players.size()];
    ImmutableList<A> first = ImmutableList.copyOf(formsOf.apply(players.get(0)));
    this.size = first.size();
    bySeat[0] = first;
  }

  /** Returns how many forms each seat has. */
  int size() {
    return size;
  }

  @SuppressWarnings("unchecked") // The array holds only what formsOf returned.
  ImmutableList<A> of(int seat) {
    ImmutableList<?> forms = bySeat[seat];
    if (forms == null) {
      forms = ImmutableList.copyOf(formsOf.apply(players.get(seat)));
      require(forms.size() == size);
      bySeat[seat] = forms;
    }
    return (ImmutableList<A>) forms;
  }

  void check() {
    for (Player player : players) {
      for (A form : of(player.seat())) {
        require(form.player().equals(player) && form.getClass() == codec.type());
      }
    }
  }

  private void require(boolean fit) {
    checkArgument(
        fit, "%s: list equally many of each player's own %s actions", variant, codec.name());
  }
}
