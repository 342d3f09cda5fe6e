package io.github.catanengine.model;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A player's piece on the board. Immutable, and equal by owner, kind and place. */
public final class PlacedPiece implements Worded {
  private static final Wording WORDING =
      Wording.of("placed-piece", "{owner:player}'s {piece} on {place}");

  private final Player owner;
  private final Piece piece;
  private final Place place;

  private PlacedPiece(Player owner, Piece piece, Place place) {
    this.owner = requireNonNull(owner);
    this.piece = piece;
    this.place = place;
  }

  /**
   * Returns a piece in a place.
   *
   * @throws IllegalArgumentException if that kind of piece does not stand on that kind of place
   */
  public static PlacedPiece of(Player owner, Piece piece, Place place) {
    checkArgument(piece.site().isInstance(place), "a %s cannot stand on %s", piece, place);
    return new PlacedPiece(owner, piece, place);
  }

  /** Returns whose it is. */
  public Player owner() {
    return owner;
  }

  /** Returns its kind. */
  public Piece piece() {
    return piece;
  }

  /** Returns where it stands. */
  public Place place() {
    return place;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlacedPiece that
        && owner.equals(that.owner)
        && piece.equals(that.piece)
        && place.equals(that.place);
  }

  @Override
  public int hashCode() {
    return Objects.hash(owner, piece, place);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(owner, piece, place);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
