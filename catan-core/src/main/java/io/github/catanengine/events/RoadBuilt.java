package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.board.Side;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A road was placed. */
public final class RoadBuilt implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("road-built", "{player} builds a road on {side}");

  private final Player player;
  private final Side side;

  private RoadBuilt(Player player, Side side) {
    this.player = requireNonNull(player);
    this.side = requireNonNull(side);
  }

  /** Returns the event. */
  public static RoadBuilt of(Player player, Side side) {
    return new RoadBuilt(player, side);
  }

  /** Returns its owner. */
  public Player player() {
    return player;
  }

  /** Returns where. */
  public Side side() {
    return side;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RoadBuilt that && player.equals(that.player) && side.equals(that.side);
  }

  @Override
  public int hashCode() {
    return Objects.hash("RoadBuilt", player, side);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(player, side);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
