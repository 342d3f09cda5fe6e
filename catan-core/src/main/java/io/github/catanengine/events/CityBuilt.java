package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A city was placed. The settlement that stood there, if any, returned to its owner's supply. */
public final class CityBuilt implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("city-built", "{player} builds a city on {corner}");

  private final Player player;
  private final Corner corner;

  private CityBuilt(Player player, Corner corner) {
    this.player = requireNonNull(player);
    this.corner = requireNonNull(corner);
  }

  /** Returns the event. */
  public static CityBuilt of(Player player, Corner corner) {
    return new CityBuilt(player, corner);
  }

  /** Returns its owner. */
  public Player player() {
    return player;
  }

  /** Returns where. */
  public Corner corner() {
    return corner;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CityBuilt that
        && player.equals(that.player)
        && corner.equals(that.corner);
  }

  @Override
  public int hashCode() {
    return Objects.hash("CityBuilt", player, corner);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(player, corner);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
