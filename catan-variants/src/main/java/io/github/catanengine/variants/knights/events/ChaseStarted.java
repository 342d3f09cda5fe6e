package io.github.catanengine.variants.knights.events;

import io.github.catanengine.board.Corner;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** A knight chases the robber or the pirate. */
@Value.Immutable
@ValueStyle
public abstract class ChaseStarted implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("cities-and-knights/chase-started", "{player}'s knight on {corner} gives chase");

  ChaseStarted() {}

  /** Returns the event. */
  public static ChaseStarted of(Player player, Corner corner) {
    return ImmutableChaseStarted.of(player, corner);
  }

  /** Returns its owner. */
  public abstract Player player();

  /** Returns where the knight stands. */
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
