package io.github.catanengine.variants.knights.model;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.board.Piece;
import java.util.List;
import java.util.Optional;

/** How strong a knight is. Each player has two knights of each rank. */
@SuppressWarnings("ImmutableEnumChecker") // Pieces are immutable.
public enum Rank {
  /** Strength 1. */
  BASIC("basic-knight", 1),
  /** Strength 2. */
  STRONG("strong-knight", 2),
  /** Strength 3. */
  MIGHTY("mighty-knight", 3);

  /** All three, the weakest first. */
  public static final List<Rank> ALL = ImmutableList.copyOf(values());

  private final Piece piece;
  private final int strength;

  Rank(String name, int strength) {
    this.piece = Piece.blocker(name);
    this.strength = strength;
  }

  /** Returns the rank of a piece, if it is a knight. */
  public static Optional<Rank> of(Piece piece) {
    for (Rank rank : ALL) {
      if (rank.piece.equals(piece)) {
        return Optional.of(rank);
      }
    }
    return Optional.empty();
  }

  /** Returns the kind of piece. */
  public Piece piece() {
    return piece;
  }

  /** Returns the strength, from 1 to 3. */
  public int strength() {
    return strength;
  }

  /** Returns the rank to which a knight is promoted, unless it is mighty. */
  public Optional<Rank> next() {
    return this == MIGHTY ? Optional.empty() : Optional.of(ALL.get(strength));
  }
}
