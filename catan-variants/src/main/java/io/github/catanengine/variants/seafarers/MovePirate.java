package io.github.catanengine.variants.seafarers;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Hex;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.internal.ValueStyle;
import java.util.Optional;
import org.immutables.value.Value;

/** Moves the pirate in place of the robber. If it steals a card, that is its outcome. */
@Value.Immutable
@ValueStyle
public abstract class MovePirate implements Action {
  MovePirate() {}

  /** Returns the action. */
  public static MovePirate of(
      Player player, Optional<? extends Hex> hex, Optional<? extends Player> victim, boolean bolt) {
    return ImmutableMovePirate.of(player, hex, victim, bolt);
  }

  @Override
  public abstract Player player();

  /** Returns where to, or nothing for the frame. */
  public abstract Optional<Hex> hex();

  /** Returns who is robbed, which is nobody if the opponent picked has no cards. */
  public abstract Optional<Player> victim();

  /** Returns whether the victim loses a bolt of cloth rather than a card. */
  public abstract boolean bolt();

  /** Returns a move to a hex that robs nobody. */
  public static MovePirate to(Player player, Hex hex) {
    return of(player, Optional.of(hex), Optional.empty(), false);
  }

  /** Returns a move to the frame. */
  public static MovePirate toFrame(Player player) {
    return of(player, Optional.empty(), Optional.empty(), false);
  }

  /** Returns this move with the theft of a card. */
  public final MovePirate robbing(Player victim) {
    return of(player(), hex(), Optional.of(victim), false);
  }

  /** Returns this move with the theft of a bolt. */
  public final MovePirate takingBoltFrom(Player victim) {
    return of(player(), hex(), Optional.of(victim), true);
  }

  @Override
  public final String toString() {
    return player()
        + " pirate "
        + hex().map(Hex::toString).orElse("frame")
        + victim().map(robbed -> " " + robbed).orElse("")
        + (bolt() ? " bolt" : "");
  }
}
