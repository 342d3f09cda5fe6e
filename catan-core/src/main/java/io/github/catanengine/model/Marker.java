package io.github.catanengine.model;

import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.internal.text.Words;
import org.immutables.value.Value;

/**
 * Something that stands on places without taking them up: a piece that nobody owns, such as a
 * pirate; a piece on top of another, such as a wall; or a mere note, such as that a ship is new. A
 * place bears one of a kind at most, and everybody sees it.
 */
@Value.Immutable
@ValueStyle
public abstract class Marker {
  Marker() {}

  /**
   * Returns a marker that stays where it is put.
   *
   * @throws IllegalArgumentException unless the name is lower-case words joined by hyphens
   */
  public static Marker named(String name) {
    return ImmutableMarker.of(Words.checkName(name), false, false);
  }

  /**
   * Returns a marker that stands only on a piece. It moves with that piece, leaves the board with
   * it, and stays when the piece is swapped for another.
   */
  public static Marker onPiece(String name) {
    return ImmutableMarker.of(Words.checkName(name), true, false);
  }

  /** Returns the name that JSON uses. */
  public abstract String name();

  /** Returns whether it was made by {@link #onPiece}. */
  public abstract boolean isOnPiece();

  /** Returns whether all of its kind leave the board whenever a turn begins. */
  public abstract boolean lastsATurn();

  /** Returns this marker leaving the board whenever a turn begins. */
  public final Marker forATurn() {
    return ImmutableMarker.copyOf(this).withLastsATurn(true);
  }

  @Override
  public final String toString() {
    return name();
  }
}
