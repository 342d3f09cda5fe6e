package io.github.catanengine.spi;

import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import java.util.Set;
import java.util.function.Predicate;

/**
 * An immutable set of one board's places, in the board's order, which is quick to combine and to
 * step out from. Only this library implements it.
 *
 * @param <P> the sort of place
 */
public interface Places<P extends Place> extends Set<P> {
  /** Returns the places that are in both sets. */
  Places<P> and(Places<P> other);

  /** Returns the places that are in either set. */
  Places<P> or(Places<P> other);

  /** Returns these places without the others. */
  Places<P> minus(Places<P> other);

  /** Returns these places and one more of the board's. */
  Places<P> with(P place);

  /** Returns these places without one. */
  Places<P> without(P place);

  /** Returns those that pass a test. */
  Places<P> filter(Predicate<? super P> test);

  /** Returns whether the sets share a place. */
  boolean meets(Places<P> other);

  /** Returns the corners of these hexes, the ends of these sides, or these corners' neighbours. */
  Places<Corner> corners();

  /** Returns the sides of these hexes, those at these corners, or those that continue these. */
  Places<Side> sides();

  /** Returns the hexes that touch these corners or sides, or that border these hexes. */
  Places<Hex> hexes();
}
