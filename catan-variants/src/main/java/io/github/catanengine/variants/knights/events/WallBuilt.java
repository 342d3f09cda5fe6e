package io.github.catanengine.variants.knights.events;

import io.github.catanengine.board.Corner;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** A city gains a wall. */
@Value.Immutable
@ValueStyle
public abstract class WallBuilt implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("cities-and-knights/wall-built", "{player} builds a wall on {corner}");

  WallBuilt() {}

  /** Returns the event. */
  public static WallBuilt of(Player player, Corner corner) {
    return ImmutableWallBuilt.of(player, corner);
  }

  /** Returns its owner. */
  public abstract Player player();

  /** Returns where the city stands. */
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
