package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A player acted. This is the first event of every action. */
public final class ActionApplied implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("action-applied", "{player} takes action {version:number}");

  private final Player player;
  private final int version;

  private ActionApplied(Player player, int version) {
    this.player = requireNonNull(player);
    this.version = version;
  }

  /** Returns the event. */
  public static ActionApplied of(Player player, int version) {
    return new ActionApplied(player, version);
  }

  /** Returns who acted. */
  public Player player() {
    return player;
  }

  /** Returns the game's version after the action. */
  public int version() {
    return version;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ActionApplied that
        && player.equals(that.player)
        && version == that.version;
  }

  @Override
  public int hashCode() {
    return Objects.hash("ActionApplied", player, version);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(player, version);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
