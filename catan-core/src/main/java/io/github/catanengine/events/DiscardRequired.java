package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** It was fixed how many cards a player has to discard. */
public final class DiscardRequired implements Event, Worded {
  private static final Wording WORDING =
      Wording.of(
          "discard-required",
          "{player} must discard {count, plural, one {# card} other {# cards}}");

  private final Player player;
  private final int count;

  private DiscardRequired(Player player, int count) {
    this.player = requireNonNull(player);
    this.count = count;
  }

  /** Returns the event. */
  public static DiscardRequired of(Player player, int count) {
    return new DiscardRequired(player, count);
  }

  /** Returns who owes them. */
  public Player player() {
    return player;
  }

  /** Returns how many cards are owed now. */
  public int count() {
    return count;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DiscardRequired that
        && player.equals(that.player)
        && count == that.count;
  }

  @Override
  public int hashCode() {
    return Objects.hash("DiscardRequired", player, count);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(player, count);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
