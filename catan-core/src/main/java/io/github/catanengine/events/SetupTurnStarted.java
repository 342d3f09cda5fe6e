package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A player is to place a starting settlement and its road. */
public final class SetupTurnStarted implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("setup-turn-started", "{player} is to place starting pieces");

  private final Player player;
  private final int number;

  private SetupTurnStarted(Player player, int number) {
    this.player = requireNonNull(player);
    this.number = number;
  }

  /** Returns the event. */
  public static SetupTurnStarted of(Player player, int number) {
    return new SetupTurnStarted(player, number);
  }

  /** Returns who places. */
  public Player player() {
    return player;
  }

  /** Returns which placement of the draft this is, from 1. */
  public int number() {
    return number;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SetupTurnStarted that
        && player.equals(that.player)
        && number == that.number;
  }

  @Override
  public int hashCode() {
    return Objects.hash("SetupTurnStarted", player, number);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(player);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
