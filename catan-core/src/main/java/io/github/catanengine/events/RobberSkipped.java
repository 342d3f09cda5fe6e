package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Variants left the robber no legal move, so the turn goes on without one. */
public final class RobberSkipped implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("robber-skipped", "{player} has nowhere to move the robber");

  private final Player player;

  private RobberSkipped(Player player) {
    this.player = requireNonNull(player);
  }

  /** Returns the event. */
  public static RobberSkipped of(Player player) {
    return new RobberSkipped(player);
  }

  /** Returns the player on turn. */
  public Player player() {
    return player;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RobberSkipped that && player.equals(that.player);
  }

  @Override
  public int hashCode() {
    return Objects.hash("RobberSkipped", player);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(player);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
