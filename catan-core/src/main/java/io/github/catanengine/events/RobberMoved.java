package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.board.Hex;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The robber moved, or was left where a variant lets it stay. */
public final class RobberMoved implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("robber-moved", "{player} moves the robber to {hex}");

  private final Player player;
  private final Hex hex;

  private RobberMoved(Player player, Hex hex) {
    this.player = requireNonNull(player);
    this.hex = requireNonNull(hex);
  }

  /** Returns the event. */
  public static RobberMoved of(Player player, Hex hex) {
    return new RobberMoved(player, hex);
  }

  /** Returns the player on turn. */
  public Player player() {
    return player;
  }

  /** Returns where it stands now. */
  public Hex hex() {
    return hex;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RobberMoved that && player.equals(that.player) && hex.equals(that.hex);
  }

  @Override
  public int hashCode() {
    return Objects.hash("RobberMoved", player, hex);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(player, hex);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
