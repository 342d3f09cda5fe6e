package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A player's longest trail grew or was cut. */
public final class RoadLengthChanged implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("road-length-changed", "{player} has a road length of {length:number}");

  private final Player player;
  private final int length;

  private RoadLengthChanged(Player player, int length) {
    this.player = requireNonNull(player);
    this.length = length;
  }

  /** Returns the event. */
  public static RoadLengthChanged of(Player player, int length) {
    return new RoadLengthChanged(player, length);
  }

  /** Returns whose trail. */
  public Player player() {
    return player;
  }

  /** Returns its length now. */
  public int length() {
    return length;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RoadLengthChanged that
        && player.equals(that.player)
        && length == that.length;
  }

  @Override
  public int hashCode() {
    return Objects.hash("RoadLengthChanged", player, length);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(player, length);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
