package io.github.catanengine.variants.knights.events;

import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** A player did more than any other to beat the barbarians, and gains a Defender card. */
@Value.Immutable
@ValueStyle
public abstract class DefenderNamed implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("cities-and-knights/defender-named", "{player} is the Defender of Catan");

  DefenderNamed() {}

  /** Returns the event. */
  public static DefenderNamed of(Player player) {
    return ImmutableDefenderNamed.of(player);
  }

  /** Returns the player. */
  public abstract Player player();

  @Override
  public final Sentence sentence() {
    return WORDING.with(player());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
