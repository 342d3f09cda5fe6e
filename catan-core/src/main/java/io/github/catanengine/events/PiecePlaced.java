package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.PlacedPiece;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A piece of a kind that a variant added was placed. */
public final class PiecePlaced implements Event {
  private final PlacedPiece piece;

  private PiecePlaced(PlacedPiece piece) {
    this.piece = requireNonNull(piece);
  }

  /** Returns the event. */
  public static PiecePlaced of(PlacedPiece piece) {
    return new PiecePlaced(piece);
  }

  /** Returns the piece, where it now stands. */
  public PlacedPiece piece() {
    return piece;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PiecePlaced that && piece.equals(that.piece);
  }

  @Override
  public int hashCode() {
    return Objects.hash("PiecePlaced", piece);
  }

  @Override
  public String toString() {
    return piece.owner() + " places a " + piece.piece() + " on " + piece.place();
  }
}
