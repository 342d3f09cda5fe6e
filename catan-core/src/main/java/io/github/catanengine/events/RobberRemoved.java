package io.github.catanengine.events;

import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import org.immutables.value.Value;

/** The robber left the board. */
@Value.Immutable
@ValueStyle
public abstract class RobberRemoved implements Event {
  RobberRemoved() {}

  /** Returns the event. */
  public static RobberRemoved of(Player player) {
    return ImmutableRobberRemoved.of(player);
  }

  /** Returns who is on turn. */
  public abstract Player player();

  @Override
  public final String toString() {
    return "the robber leaves the board";
  }
}
