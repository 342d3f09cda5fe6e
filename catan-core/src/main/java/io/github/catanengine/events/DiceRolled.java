package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The player on turn rolled for production. */
public final class DiceRolled implements Event {
  private final Player player;
  private final Outcome dice;

  private DiceRolled(Player player, Outcome dice) {
    this.player = requireNonNull(player);
    this.dice = requireNonNull(dice);
  }

  /** Returns the event. */
  public static DiceRolled of(Player player, Outcome dice) {
    return new DiceRolled(player, dice);
  }

  /** Returns who rolled. */
  public Player player() {
    return player;
  }

  /** Returns the two faces. */
  public Outcome dice() {
    return dice;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DiceRolled that && player.equals(that.player) && dice.equals(that.dice);
  }

  @Override
  public int hashCode() {
    return Objects.hash("DiceRolled", player, dice);
  }

  @Override
  public String toString() {
    return player + " rolls " + dice.total();
  }
}
