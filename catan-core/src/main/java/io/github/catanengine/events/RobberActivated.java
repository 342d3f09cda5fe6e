package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The player on turn has to move the robber, once any discards are made. */
public final class RobberActivated implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("robber-activated", "{player} must move the robber");

  private final Player player;

  private RobberActivated(Player player) {
    this.player = requireNonNull(player);
  }

  /** Returns the event. */
  public static RobberActivated of(Player player) {
    return new RobberActivated(player);
  }

  /** Returns the player on turn. */
  public Player player() {
    return player;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RobberActivated that && player.equals(that.player);
  }

  @Override
  public int hashCode() {
    return Objects.hash("RobberActivated", player);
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
