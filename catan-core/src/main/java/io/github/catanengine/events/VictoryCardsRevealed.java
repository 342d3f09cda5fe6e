package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A player showed their victory point cards because the game ended. */
public final class VictoryCardsRevealed implements Event, Worded {
  private static final Wording WORDING =
      Wording.of(
          "victory-cards-revealed",
          "{player} reveals {count, plural, one {# victory point card} other {# victory "
              + "point cards}}");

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
  public Sentence sentence() {
    return WORDING.with(player, count);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
