package io.github.catanengine.variants.seafarers;

import io.github.catanengine.board.Corner;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** A village gave a bolt of cloth. */
@Value.Immutable
@ValueStyle
public abstract class BoltDelivered implements Event, Worded {
  private static final Wording WORDING =
      Wording.of(
          "seafarers/bolt-delivered", "{player} gets a bolt from the village on {village:corner}");
  private static final Wording RESERVE =
      Wording.of(
          "seafarers/bolt-delivered.reserve",
          "{player} gets a bolt from the reserve, for the village on {village:corner}");

  BoltDelivered() {}

  /** Returns the event. */
  public static BoltDelivered of(Player player, Corner village, boolean fromReserve) {
    return ImmutableBoltDelivered.of(player, village, fromReserve);
  }

  /** Returns who got it. */
  public abstract Player player();

  /** Returns where the village lies. */
  public abstract Corner village();

  /** Returns whether the village had run out, so that the reserve stood in. */
  public abstract boolean fromReserve();

  @Override
  public final Sentence sentence() {
    return (fromReserve() ? RESERVE : WORDING).with(player(), village());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
