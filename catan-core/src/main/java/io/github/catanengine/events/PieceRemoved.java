package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.PlacedPiece;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A variant returned a piece to its owner's supply. */
public final class PieceRemoved implements Event {
  private final PlacedPiece piece;

  private PieceRemoved(PlacedPiece piece) {
    this.piece = requireNonNull(piece);
  }

  /** Returns the event. */
  public static PieceRemoved of(PlacedPiece piece) {
    return new PieceRemoved(piece);
  }

  /** Returns the piece, where it stood. */
  public PlacedPiece piece() {
    return piece;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PieceRemoved that && piece.equals(that.piece);
  }

  @Override
  public int hashCode() {
    return Objects.hash("PieceRemoved", piece);
  }

  @Override
  public String toString() {
    return piece + " is removed";
  }
}
