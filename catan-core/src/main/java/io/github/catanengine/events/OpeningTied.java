package io.github.catanengine.events;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Several players share the highest roll, and roll again. */
public final class OpeningTied implements Event, Worded {
  private static final Wording WORDING = Wording.of("opening-tied", "{players} tie and roll again");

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
  public Sentence sentence() {
    return WORDING.with(players);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
