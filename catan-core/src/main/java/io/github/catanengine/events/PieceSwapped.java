package io.github.catanengine.events;

import io.github.catanengine.board.Piece;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import org.immutables.value.Value;

/** A piece went back to its owner's supply, and another took its place. */
@Value.Immutable
@ValueStyle
public abstract class PieceSwapped implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("piece-swapped", "{owner:player}'s {piece} on {place} becomes a {kind:piece}");

  PieceSwapped() {}

  /** Returns the event. */
  public static PieceSwapped of(PlacedPiece piece, Piece kind) {
    return ImmutablePieceSwapped.of(piece, kind);
  }

  /** Returns the piece as it stood. */
  public abstract PlacedPiece piece();

  /** Returns what stands there now. */
  public abstract Piece kind();

  @Override
  public final Sentence sentence() {
    return WORDING.with(piece().owner(), piece().piece(), piece().place(), kind());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
