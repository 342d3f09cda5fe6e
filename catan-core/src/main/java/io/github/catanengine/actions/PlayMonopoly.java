package io.github.catanengine.actions;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Plays Monopoly. */
public final class PlayMonopoly implements Action {
  private final Player player;
  private final Resource resource;

  private PlayMonopoly(Player player, Resource resource) {
    this.player = requireNonNull(player);
    this.resource = requireNonNull(resource);
  }

  /** Returns the action. */
  public static PlayMonopoly of(Player player, Resource resource) {
    return new PlayMonopoly(player, resource);
  }

  @Override
  public Player player() {
    return player;
  }

  /** Returns what the opponents hand over. */
  public Resource resource() {
    return resource;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlayMonopoly that
        && player.equals(that.player)
        && resource.equals(that.resource);
  }

  @Override
  public int hashCode() {
    return Objects.hash("PlayMonopoly", player, resource);
  }

  @Override
  public String toString() {
    return player + " monopoly " + resource;
  }
}
