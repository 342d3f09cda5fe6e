package io.github.catanengine.spi;

import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Layer;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.Player;
import java.util.Collection;

/**
 * The board as it stands, as sets of places: the fast way to work out where something may go. Only
 * this library implements it. A player may be a {@linkplain Equipment#addNeutral neutral} one.
 */
public interface Survey {
  /** Returns the set of one of the board's places. */
  <P extends Place> Places<P> of(P place);

  /** Returns the set of some of the board's places. */
  <P extends Place> Places<P> of(Collection<P> places);

  /** Returns the hexes of land. */
  Places<Hex> land();

  /** Returns the hexes of a terrain. */
  Places<Hex> hexes(Terrain terrain);

  /** Returns the hexes that bear a marker. */
  Places<Hex> hexes(Marker marker);

  /** Returns the corners with any piece of a player's. */
  Places<Corner> corners(Player player);

  /** Returns the corners with a player's pieces of one kind. */
  Places<Corner> corners(Player player, Piece piece);

  /** Returns the corners that bear a marker. */
  Places<Corner> corners(Marker marker);

  /** Returns the sides with any piece of a player's. */
  Places<Side> sides(Player player);

  /** Returns the sides with a player's pieces of one kind. */
  Places<Side> sides(Player player, Piece piece);

  /** Returns the sides that bear a marker. */
  Places<Side> sides(Marker marker);

  /** Returns the corners with a player's buildings. */
  Places<Corner> buildings(Player player);

  /** Returns the corners where somebody else's piece stops a player's routes. */
  Places<Corner> blocked(Player player);

  /** Returns the corners without a piece. */
  Places<Corner> freeCorners();

  /** Returns the sides without a piece. */
  Places<Side> freeSides();

  /**
   * Returns some corners and all to which ways lead from them along some sides. A way may end at a
   * stop, or set out from one, but does not pass through it.
   */
  Places<Corner> reach(Places<Corner> from, Places<Side> along, Places<Corner> stops);

  /** Returns the corners at which exactly one of some sides ends. */
  Places<Corner> tips(Places<Side> sides);

  /** Returns those of some sides that lie on a ring of them. */
  Places<Side> rings(Places<Side> sides);

  /**
   * Returns where a player's route along some sides could go on, free or not: the sides at their
   * buildings, and at each end of those sides where nobody {@linkplain #blocked stops} them.
   */
  Places<Side> onward(Player player, Places<Side> route);

  /**
   * Returns those of some places on which no {@linkplain Rules#require(Piece, Collection,
   * Requirement) placement rule of a variant's} forbids a player's piece. Nothing else is judged,
   * not even the supply.
   */
  <P extends Place> Places<P> permitted(Player player, Piece piece, Places<P> among);

  /** Returns the places on which something lies face down. */
  Places<Place> faceDown(Layer layer);
}
