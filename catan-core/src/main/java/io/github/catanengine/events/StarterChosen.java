package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** It is settled who places first and takes the first turn. */
public final class StarterChosen implements Event, Worded {
  private static final Wording WORDING = Wording.of("starter-chosen", "{player} starts");

  private final Player player;

  private StarterChosen(Player player) {
    this.player = requireNonNull(player);
  }

  /** Returns the event. */
  public static StarterChosen of(Player player) {
    return new StarterChosen(player);
  }

  /** Returns the starter. */
  public Player player() {
    return player;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StarterChosen that && player.equals(that.player);
  }

  @Override
  public int hashCode() {
    return Objects.hash("StarterChosen", player);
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
