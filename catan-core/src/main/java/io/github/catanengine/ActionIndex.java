package io.github.catanengine;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.actions.Action;
import io.github.catanengine.internal.rules.LegalMoves;
import io.github.catanengine.internal.ruleset.Catalogue;
import io.github.catanengine.internal.ruleset.Rotation;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Player;
import java.util.Arrays;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A number for every action that can ever be listed in a game, for learning agents. Immutable.
 *
 * <p>A number leaves out who acts, and names other players by their seats or, in a {@link
 * #relative} index, by how far clockwise they sit. It depends on the number of players, the shape
 * of the board and the variants, but not on the seed. Offers, and discards of several cards at
 * once, have no number.
 */
public final class ActionIndex {
  private final Ruleset rules;

  /** By seat, the move for each number and the number for each move. Null if they are the same. */
  private final int @Nullable [][] moves;

  private final int @Nullable [][] numbers;

  private ActionIndex(Ruleset rules, int @Nullable [][] moves) {
    this.rules = rules;
    this.moves = moves;
    this.numbers =
        moves == null ? null : Arrays.stream(moves).map(ActionIndex::inverse).toArray(int[][]::new);
  }

  private static int[] inverse(int[] permutation) {
    int[] inverse = new int[permutation.length];
    for (int i = 0; i < permutation.length; i++) {
      inverse[permutation[i]] = i;
    }
    return inverse;
  }

  /** Returns the index of a configuration's games whose numbers are {@link Playout}'s moves. */
  public static ActionIndex of(GameConfig config) {
    return new ActionIndex(config.resolve(), null);
  }

  /**
   * Returns the index in which a number means the same from every seat, such as robbing the next
   * player. It goes with the {@link ObservationIndex}. For the first seat it is the same as {@link
   * #of}, and so it is for a variant's verb whose listed forms are not alike for all seats.
   */
  public static ActionIndex relative(GameConfig config) {
    Ruleset rules = config.resolve();
    int[][] moves = new int[rules.seats][];
    Arrays.setAll(moves, seat -> Rotation.of(rules, seat));
    return new ActionIndex(rules, moves);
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
    return rules.catalogue.action(rules.seatOf(player), move(player, index));
  }

  /**
   * Returns the {@link Playout} move that a number stands for when a player acts.
   *
   * @throws IndexOutOfBoundsException if there is no such number
   */
  public int move(Player player, int index) {
    return through(moves, rules.seatOf(player), index);
  }

  /**
   * Returns the number of a player's {@link Playout} move.
   *
   * @throws IndexOutOfBoundsException if there is no such move
   */
  public int indexOfMove(Player player, int move) {
    return through(numbers, rules.seatOf(player), move);
  }

  private int through(int @Nullable [][] table, int seat, int from) {
    if (from < 0 || from >= size()) {
      throw new IndexOutOfBoundsException("moves are from 0 to " + (size() - 1) + ", not " + from);
    }
    return table == null ? from : table[seat][from];
  }

  /** Returns an action's number, if it has one. */
  public OptionalInt indexOf(Action action) {
    int move = rules.findSeat(action.player()) < 0 ? Catalogue.NONE : rules.catalogue.find(action);
    return move == Catalogue.NONE
        ? OptionalInt.empty()
        : OptionalInt.of(indexOfMove(action.player(), move));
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
    Moves legal = new Moves(0);
    if (seat != Seats.NOBODY) {
      LegalMoves.list(state, seat, legal);
    }
    for (int i = 0; i < legal.size(); i++) {
      mask[through(numbers, seat, legal.get(i))] = true;
    }
    return mask;
  }
}
