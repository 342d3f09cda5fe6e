package io.github.catanengine.events;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Several players share the highest roll, and roll again. */
public final class OpeningTied implements Event {
  private final ImmutableList<Player> players;

  private OpeningTied(List<Player> players) {
    this.players = ImmutableList.copyOf(players);
  }

  /** Returns the event. */
  public static OpeningTied of(List<Player> players) {
    return new OpeningTied(players);
  }

  /** Returns those tied, in seating order. */
  public List<Player> players() {
    return players;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof OpeningTied that && players.equals(that.players);
  }

  @Override
  public int hashCode() {
    return Objects.hash("OpeningTied", players);
  }

  @Override
  public String toString() {
    return Words.list(players) + " tie and roll again";
  }
}
