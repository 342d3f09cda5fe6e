package io.github.catanengine.events;

import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import org.immutables.value.Value;

/** The dice of a turn's roll were set rather than thrown. */
@Value.Immutable
@ValueStyle
public abstract class DiceChosen implements Event {
  DiceChosen() {}

  /** Returns the event. */
  public static DiceChosen of(Player player, Outcome dice) {
    return ImmutableDiceChosen.of(player, dice);
  }

  /** Returns who is on turn. */
  public abstract Player player();

  /** Returns the faces. */
  public abstract Outcome dice();

  @Override
  public final String toString() {
    return player() + " sets the dice to " + dice();
  }
}
