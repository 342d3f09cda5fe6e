package io.github.catanengine;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.internal.ruleset.PlaceSet;
import io.github.catanengine.internal.ruleset.Topology;
import java.util.List;
import java.util.Set;

/**
 * Numbers for a board's corners, sides and hexes, and which of them touch. Immutable.
 *
 * <p>Each <em>sort</em>, {@code Corner.class}, {@code Side.class} or {@code Hex.class}, counts from
 * 0 in the order of the board's own list. The numbers depend only on the shape of the board.
 */
public final class PlaceIndex {
  private final Board board;
  private final Topology topology;

  private PlaceIndex(Board board) {
    this.board = board;
    this.topology = Topology.of(board);
  }

  /** Returns the index of all boards of one board's shape. */
  public static PlaceIndex of(Board board) {
    return new PlaceIndex(board);
  }

  /**
   * Returns the places of a sort, by number.
   *
   * @throws IllegalArgumentException if it is none of the three sorts
   */
  @SuppressWarnings("unchecked") // The sort picks the list.
  public <P extends Place> List<P> places(Class<P> sort) {
    checkArgument(sort != Place.class, "a sort of place is Corner, Side or Hex");
    return (List<P>)
        (sort == Corner.class
            ? board.corners()
            : sort == Side.class ? board.sides() : board.hexes());
  }

  /**
   * Returns a place's number among those of its sort, however the place is spelled.
   *
   * @throws IllegalArgumentException if it is not on the board
   */
  public int indexOf(Place place) {
    int first =
        place instanceof Hex ? topology.firstHex() : place instanceof Side ? topology.corners : 0;
    return topology.numberOf(place) - first;
  }

  /**
   * Returns new arrays: for each place of one sort, the numbers of those of another that it
   * touches, in ascending order. Within one sort, corners touch along a side, sides at a corner,
   * and hexes at a side.
   *
   * @throws IllegalArgumentException if either is none of the three sorts
   */
  public int[][] adjacency(Class<? extends Place> from, Class<? extends Place> to) {
    checkArgument(to != Place.class, "a sort of place is Corner, Side or Hex");
    return places(from).stream()
        .map(
            place ->
                around(place, to).stream()
                    .filter(other -> !other.equals(place))
                    .mapToInt(this::indexOf)
                    .toArray())
        .toArray(int[][]::new);
  }

  private Set<? extends Place> around(Place place, Class<? extends Place> sort) {
    PlaceSet<Place> one = PlaceSet.of(topology, List.of(place));
    return sort == Corner.class ? one.corners() : sort == Side.class ? one.sides() : one.hexes();
  }
}
