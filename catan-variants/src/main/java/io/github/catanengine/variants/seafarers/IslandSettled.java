package io.github.catanengine.variants.seafarers;

import io.github.catanengine.board.Corner;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** A player's first building on an island earned the bonus. */
@Value.Immutable
@ValueStyle
public abstract class IslandSettled implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("seafarers/island-settled", "{player} settles a new island at {corner}");

  IslandSettled() {}

  /** Returns the event. */
  public static IslandSettled of(Player player, Corner corner) {
    return ImmutableIslandSettled.of(player, corner);
  }

  /** Returns who built it. */
  public abstract Player player();

  /** Returns where it stands. */
  public abstract Corner corner();

  @Override
  public final Sentence sentence() {
    return WORDING.with(player(), corner());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
