package io.github.catanengine.variants.knights.model;

import io.github.catanengine.model.Marker;

/**
 * What stands on pieces and hexes. A metropolis's marker is {@linkplain Area#metropolis its
 * area's}.
 */
public final class Markers {
  /** On an active knight. */
  public static final Marker ACTIVE = Marker.onPiece("active");

  /** On a knight that was activated in this turn, and so cannot act. */
  public static final Marker NEWLY_ACTIVE = Marker.onPiece("newly-active").forATurn();

  /** On a knight that was promoted in this turn. */
  public static final Marker PROMOTED = Marker.onPiece("promoted").forATurn();

  /** On a city that has a wall. */
  public static final Marker WALL = Marker.onPiece("wall");

  /** On a settlement that is a lost city's piece, as its owner had no settlement left. */
  public static final Marker REDUCED = Marker.onPiece("reduced");

  /** On the merchant's hex. {@link Counters#MERCHANT} says who holds it. */
  public static final Marker MERCHANT = Marker.named("merchant");

  private Markers() {}
}
