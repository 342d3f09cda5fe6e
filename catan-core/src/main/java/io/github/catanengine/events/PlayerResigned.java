package io.github.catanengine.events;

import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import org.immutables.value.Value;

/** A player left the game. What becomes of their cards, offers and turn follows in other events. */
@Value.Immutable
@ValueStyle
public abstract class PlayerResigned implements Event, Worded {
  private static final Wording WORDING = Wording.of("player-resigned", "{player} resigns");

  PlayerResigned() {}

  /** Returns the event. */
  public static PlayerResigned of(Player player) {
    return ImmutablePlayerResigned.of(player);
  }

  /** Returns who left. */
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
