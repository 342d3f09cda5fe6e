package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A player showed their victory point cards because the game ended. */
public final class VictoryCardsRevealed implements Event {
  private final Player player;
  private final int count;

  private VictoryCardsRevealed(Player player, int count) {
    this.player = requireNonNull(player);
    this.count = count;
  }

  /** Returns the event. */
  public static VictoryCardsRevealed of(Player player, int count) {
    return new VictoryCardsRevealed(player, count);
  }

  /** Returns whose cards. */
  public Player player() {
    return player;
  }

  /** Returns how many, at least one. */
  public int count() {
    return count;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof VictoryCardsRevealed that
        && player.equals(that.player)
        && count == that.count;
  }

  @Override
  public int hashCode() {
    return Objects.hash("VictoryCardsRevealed", player, count);
  }

  @Override
  public String toString() {
    return player + " reveals " + Words.count(count, "victory point card");
  }
}
