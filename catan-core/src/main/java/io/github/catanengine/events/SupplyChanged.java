package io.github.catanengine.events;

import io.github.catanengine.board.Piece;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import org.immutables.value.Value;

/** Pieces were added to a player's supply, or left the game. */
@Value.Immutable
@ValueStyle
public abstract class SupplyChanged implements Event, Worded {
  private static final Wording GAIN =
      Wording.of(
          "supply-changed.gain",
          "{player} gains {count, plural, one {# {piece}} other {# {plural:text}}}");
  private static final Wording LOSS =
      Wording.of(
          "supply-changed.loss",
          "{player} gives up {count, plural, one {# {piece}} other {# {plural:text}}}");

  SupplyChanged() {}

  /** Returns the event. */
  public static SupplyChanged of(Player player, Piece piece, int change) {
    return ImmutableSupplyChanged.of(player, piece, change);
  }

  /** Returns whose supply it is. */
  public abstract Player player();

  /** Returns their kind. */
  public abstract Piece piece();

  /** Returns how many were added, which is negative if they left. */
  public abstract int change();

  @Override
  public final Sentence sentence() {
    return (change() < 0 ? LOSS : GAIN)
        .with(player(), Math.abs(change()), piece(), Words.plural(piece().name()));
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
