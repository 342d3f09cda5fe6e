package io.github.catanengine.spi;

import io.github.catanengine.board.Place;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import java.util.Optional;
import org.immutables.value.Value;

/** Something that a variant shows on a place and that is no piece, such as a marker or a prize. */
@Value.Immutable
@ValueStyle
public abstract class Figure {
  Figure() {}

  /** Returns a figure that nobody owns. */
  public static Figure of(String name, Place place, Look look) {
    return ImmutableFigure.of(name, place, look, Optional.empty());
  }

  /** Returns what it is, in a few words for a tooltip or a key. */
  public abstract String name();

  /** Returns where it stands. */
  public abstract Place place();

  /** Returns how it looks. */
  public abstract Look look();

  /** Returns whose color and letter it has. */
  public abstract Optional<Player> owner();

  /** Returns this figure as a player's. */
  public abstract Figure withOwner(Player owner);

  @Override
  public final String toString() {
    return owner().map(owner -> owner + "'s ").orElse("") + name() + " on " + place();
  }
}
