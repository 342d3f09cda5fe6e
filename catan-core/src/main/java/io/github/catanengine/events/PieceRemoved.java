package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A variant returned a piece to its owner's supply. */
public final class PieceRemoved implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("piece-removed", "{owner:player}'s {piece} on {place} is removed");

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
  public Sentence sentence() {
    return WORDING.with(piece.owner(), piece.piece(), piece.place());
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
