package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The player on turn rolled for production. */
public final class DiceRolled implements Event, Worded {
  private static final Wording WORDING = Wording.of("dice-rolled", "{player} rolls {total:number}");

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
  public Sentence sentence() {
    return WORDING.with(player, dice.total());
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
