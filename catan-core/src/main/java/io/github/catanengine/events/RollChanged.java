package io.github.catanengine.events;

import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import org.immutables.value.Value;

/** A turn's roll was skipped, or became due again. */
@Value.Immutable
@ValueStyle
public abstract class RollChanged implements Event, Worded {
  private static final Wording AGAIN = Wording.of("roll-changed.again", "{player} rolls again");
  private static final Wording SKIPPED =
      Wording.of("roll-changed.skipped", "{player} does not roll");

  RollChanged() {}

  /** Returns the event. */
  public static RollChanged of(Player player, boolean due) {
    return ImmutableRollChanged.of(player, due);
  }

  /** Returns who is on turn. */
  public abstract Player player();

  /** Returns whether they are now to roll. */
  public abstract boolean due();

  @Override
  public final Sentence sentence() {
    return (due() ? AGAIN : SKIPPED).with(player());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
