package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An opponent handed over all their cards of a resource. Every opponent has this event, also one
 * who had none.
 */
public final class ResourceMonopolized implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("resource-monopolized", "{victim:player} hands {count} {resource} to {player}");

  private final Player player;
  private final Player victim;
  private final Resource resource;
  private final int count;

  private ResourceMonopolized(Player player, Player victim, Resource resource, int count) {
    this.player = requireNonNull(player);
    this.victim = requireNonNull(victim);
    this.resource = requireNonNull(resource);
    this.count = count;
  }

  /** Returns the event. */
  public static ResourceMonopolized of(Player player, Player victim, Resource resource, int count) {
    return new ResourceMonopolized(player, victim, resource, count);
  }

  /** Returns who played Monopoly. */
  public Player player() {
    return player;
  }

  /** Returns the opponent. */
  public Player victim() {
    return victim;
  }

  /** Returns the resource named. */
  public Resource resource() {
    return resource;
  }

  /** Returns how many cards, which may be 0. */
  public int count() {
    return count;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ResourceMonopolized that
        && player.equals(that.player)
        && victim.equals(that.victim)
        && resource.equals(that.resource)
        && count == that.count;
  }

  @Override
  public int hashCode() {
    return Objects.hash("ResourceMonopolized", player, victim, resource, count);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(victim, count, resource, player);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
