package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.board.Place;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A variant moved a piece. */
public final class PieceMoved implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("piece-moved", "{owner:player}'s {piece} on {place} moves to {to:place}");

  private final PlacedPiece piece;
  private final Place to;

  private PieceMoved(PlacedPiece piece, Place to) {
    this.piece = requireNonNull(piece);
    this.to = requireNonNull(to);
  }

  /** Returns the event. */
  public static PieceMoved of(PlacedPiece piece, Place to) {
    return new PieceMoved(piece, to);
  }

  /** Returns the piece, where it stood. */
  public PlacedPiece piece() {
    return piece;
  }

  /** Returns where it stands now. */
  public Place to() {
    return to;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PieceMoved that && piece.equals(that.piece) && to.equals(that.to);
  }

  @Override
  public int hashCode() {
    return Objects.hash("PieceMoved", piece, to);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(piece.owner(), piece.piece(), piece.place(), to);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
