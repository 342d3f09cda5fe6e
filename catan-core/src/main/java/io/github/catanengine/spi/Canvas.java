package io.github.catanengine.spi;

import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Marker;

/**
 * Takes down what a variant {@linkplain Rules#artwork draws} of one view. A later look for a kind
 * replaces an earlier one. Only this library implements it, and later releases may add methods.
 */
public interface Canvas {
  /** Gives a terrain its color and its symbol, about 24 units across. Water has one large one. */
  void terrain(Terrain terrain, Look look);

  /** Gives a kind of card its color and its symbol, about 24 units across. */
  void resource(Resource resource, Look look);

  /** Says how a kind of piece looks. It stands upright, on a side too. */
  void piece(Piece piece, Look look);

  /**
   * Adds a figure wherever a marker stands. One {@linkplain Marker#onPiece on a piece} is that
   * piece's owner's.
   *
   * @throws IllegalArgumentException if the marker is not in the game
   */
  void marker(Marker marker, Look look);

  /**
   * Adds a figure, above earlier ones.
   *
   * @throws IllegalArgumentException if its owner is not in the game
   */
  void figure(Figure figure);

  /**
   * Adds a gauge, after earlier ones.
   *
   * @throws IllegalArgumentException if its owner is not among the players
   */
  void gauge(Gauge gauge);
}
