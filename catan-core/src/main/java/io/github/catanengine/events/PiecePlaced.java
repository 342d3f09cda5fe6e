package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A piece of a kind that a variant added was placed. */
public final class PiecePlaced implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("piece-placed", "{owner:player} places a {piece} on {place}");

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
  public Sentence sentence() {
    return WORDING.with(piece.owner(), piece.piece(), piece.place());
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
