package io.github.catanengine.model;

import io.github.catanengine.board.Piece;
import io.github.catanengine.internal.text.ValueStyle;
import org.immutables.value.Value;

/** One round of the set-up, in which each player places a building and a road. */
@Value.Immutable
@ValueStyle
public abstract class Round {
  Round() {}

  /** Returns a round of settlements from the starter on, which takes no cards. */
  public static Round clockwise() {
    return ImmutableRound.of(false, Piece.SETTLEMENT, false);
  }

  /** Returns a round of settlements that ends with the starter, and takes no cards. */
  public static Round counterClockwise() {
    return ImmutableRound.of(true, Piece.SETTLEMENT, false);
  }

  /** Returns whether it ends with the starter. */
  public abstract boolean isCounterClockwise();

  /** Returns what each settlement of the round at once becomes, if not a settlement. */
  public abstract Piece building();

  /** Returns whether each building takes one card for each producing hex that it touches. */
  public abstract boolean startingCards();

  /** Returns this round with another building, such as a city. */
  public abstract Round withBuilding(Piece building);

  /** Returns this round with or without starting cards. */
  public abstract Round withStartingCards(boolean taken);
}
