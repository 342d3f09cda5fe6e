package io.github.catanengine;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.actions.Action;
import io.github.catanengine.internal.rules.LegalMoves;
import io.github.catanengine.internal.ruleset.Catalogue;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Player;
import java.util.OptionalInt;

/**
 * A number for every action that can ever be listed in a game, for learning agents. The numbers are
 * {@link Playout}'s moves. Immutable.
 *
 * <p>A number leaves out who acts, and names other players by their seats. It depends on the number
 * of players, the shape of the board and the variants, but not on the seed. Offers, and discards of
 * several cards at once, have no number.
 */
public final class ActionIndex {
  private final Ruleset rules;

  private ActionIndex(Ruleset rules) {
    this.rules = rules;
  }

  /** Returns the index of a configuration's games. */
  public static ActionIndex of(GameConfig config) {
    return new ActionIndex(config.resolve());
  }

  /** Returns how many numbers there are. They count from 0. */
  public int size() {
    return rules.catalogue.size();
  }

  /**
   * Returns a player's action for a number.
   *
   * @throws IndexOutOfBoundsException if there is no such number
   */
  public Action action(Player player, int index) {
    return rules.catalogue.action(rules.seatOf(player), index);
  }

  /** Returns an action's number, if it has one. */
  public OptionalInt indexOf(Action action) {
    int move = rules.findSeat(action.player()) < 0 ? Catalogue.NONE : rules.catalogue.find(action);
    return move == Catalogue.NONE ? OptionalInt.empty() : OptionalInt.of(move);
  }

  /**
   * Returns, for each number, whether the viewer may take that action now.
   *
   * @throws IllegalArgumentException if the view is of a game with another index
   */
  public boolean[] mask(PlayerView view) {
    return mask(view.packed(), view.knowledge().viewer());
  }

  /**
   * Returns, for each number, whether the playout's actor may make that move now.
   *
   * @throws IllegalArgumentException if the playout is of a game with another index
   */
  public boolean[] mask(Playout playout) {
    return mask(playout.packed(), playout.packed().actor());
  }

  private boolean[] mask(State state, int seat) {
    Ruleset other = state.rules();
    checkArgument(
        other.catalogue.size() == size()
            && other.seats == rules.seats
            && other.board.hexes().equals(rules.board.hexes()),
        "the game has another action index");
    boolean[] mask = new boolean[size()];
    Moves moves = new Moves(0);
    if (seat != Seats.NOBODY) {
      LegalMoves.list(state, seat, moves);
    }
    for (int i = 0; i < moves.size(); i++) {
      mask[moves.get(i)] = true;
    }
    return mask;
  }
}
