package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The player on turn gained, used or forfeited free roads. */
public final class FreeRoadsChanged implements Event, Worded {
  private static final Wording WORDING =
      Wording.of(
          "free-roads-changed",
          "{player} has {left, plural, one {# free road} other {# free roads}} to place");

  private final Player player;
  private final int left;

  private FreeRoadsChanged(Player player, int left) {
    this.player = requireNonNull(player);
    this.left = left;
  }

  /** Returns the event. */
  public static FreeRoadsChanged of(Player player, int left) {
    return new FreeRoadsChanged(player, left);
  }

  /** Returns the player on turn. */
  public Player player() {
    return player;
  }

  /** Returns how many are left to place. */
  public int left() {
    return left;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FreeRoadsChanged that
        && player.equals(that.player)
        && left == that.left;
  }

  @Override
  public int hashCode() {
    return Objects.hash("FreeRoadsChanged", player, left);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(player, left);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
