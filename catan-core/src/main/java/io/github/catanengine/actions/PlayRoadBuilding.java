package io.github.catanengine.actions;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Plays Road Building. The free roads follow as actions of their own. */
public final class PlayRoadBuilding implements Action {
  private final Player player;

  private PlayRoadBuilding(Player player) {
    this.player = requireNonNull(player);
  }

  /** Returns the action. */
  public static PlayRoadBuilding of(Player player) {
    return new PlayRoadBuilding(player);
  }

  @Override
  public Player player() {
    return player;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlayRoadBuilding that && player.equals(that.player);
  }

  @Override
  public int hashCode() {
    return Objects.hash("PlayRoadBuilding", player);
  }

  @Override
  public String toString() {
    return player + " road-building";
  }
}
