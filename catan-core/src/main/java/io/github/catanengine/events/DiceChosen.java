package io.github.catanengine.events;

import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import org.immutables.value.Value;

/** The dice of a turn's roll were set rather than thrown. */
@Value.Immutable
@ValueStyle
public abstract class DiceChosen implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("dice-chosen", "{player} sets the dice to {dice:outcome}");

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
  public final Sentence sentence() {
    return WORDING.with(player(), dice());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
