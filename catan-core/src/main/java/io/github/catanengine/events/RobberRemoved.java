package io.github.catanengine.events;

import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import org.immutables.value.Value;

/** The robber left the board. */
@Value.Immutable
@ValueStyle
public abstract class RobberRemoved implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("robber-removed", "the robber leaves the board");

  RobberRemoved() {}

  /** Returns the event. */
  public static RobberRemoved of(Player player) {
    return ImmutableRobberRemoved.of(player);
  }

  /** Returns who is on turn. */
  public abstract Player player();

  @Override
  public final Sentence sentence() {
    return WORDING.with();
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
