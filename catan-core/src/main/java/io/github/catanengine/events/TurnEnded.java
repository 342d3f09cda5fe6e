package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A turn ended. Reactions and interruptions come before the next one starts. */
public final class TurnEnded implements Event, Worded {
  private static final Wording WORDING = Wording.of("turn-ended", "{player} ends the turn");

  private final Player player;

  private TurnEnded(Player player) {
    this.player = requireNonNull(player);
  }

  /** Returns the event. */
  public static TurnEnded of(Player player) {
    return new TurnEnded(player);
  }

  /** Returns whose turn it was. */
  public Player player() {
    return player;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TurnEnded that && player.equals(that.player);
  }

  @Override
  public int hashCode() {
    return Objects.hash("TurnEnded", player);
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
