package io.github.catanengine.actions;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.board.Hex;
import io.github.catanengine.model.Player;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Moves the robber. With a victim, its outcome is the card stolen. */
public final class MoveRobber implements Action {
  private final Player player;
  private final Hex hex;
  private final Optional<Player> victim;

  private MoveRobber(Player player, Hex hex, Optional<Player> victim) {
    this.player = requireNonNull(player);
    this.hex = requireNonNull(hex);
    this.victim = requireNonNull(victim);
  }

  /** Returns the action. */
  public static MoveRobber of(Player player, Hex hex, Player victim) {
    return new MoveRobber(player, hex, Optional.of(victim));
  }

  /** Returns the action without a victim. */
  public static MoveRobber of(Player player, Hex hex) {
    return new MoveRobber(player, hex, Optional.empty());
  }

  @Override
  public Player player() {
    return player;
  }

  /** Returns where to. */
  public Hex hex() {
    return hex;
  }

  /** Returns who is robbed, which is nobody if the opponent picked has no cards. */
  public Optional<Player> victim() {
    return victim;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MoveRobber that
        && player.equals(that.player)
        && hex.equals(that.hex)
        && victim.equals(that.victim);
  }

  @Override
  public int hashCode() {
    return Objects.hash("MoveRobber", player, hex, victim);
  }

  @Override
  public String toString() {
    return player + " robber " + hex + victim.map(robbed -> " " + robbed).orElse("");
  }
}
