package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Player;
import java.util.Optional;
import java.util.OptionalInt;
import org.immutables.value.Value;

/** A number that a variant shows beside the board: a count, or a position on a track. */
@Value.Immutable
@ValueStyle
public abstract class Gauge {
  private static final int MOST_STEPS = 20;

  Gauge() {}

  /**
   * Returns a count of the table's.
   *
   * @param name lower-case words joined by hyphens. A gauge of one of a player's holdings takes its
   *     name, so that it is not shown twice
   * @param look about 24 units across
   */
  public static Gauge of(String name, int value, Look look) {
    return ImmutableGauge.of(
        Words.checkName(name), value, look, OptionalInt.empty(), Optional.empty(), "");
  }

  /** Returns the name. */
  public abstract String name();

  /** Returns the number. */
  public abstract int value();

  /** Returns its symbol, and the color of its steps. */
  public abstract Look look();

  /** Returns the length of its track, if it has one. */
  public abstract OptionalInt steps();

  /** Returns whose it is, or nothing for the table's. */
  public abstract Optional<Player> owner();

  /** Returns a few words that go with it, or none. */
  public abstract String note();

  /**
   * Returns this gauge as a position on a track.
   *
   * @throws IllegalArgumentException unless there are 1 to 20 steps, and the value is from 0 to
   *     their number
   */
  public abstract Gauge withSteps(int steps);

  /** Returns this gauge as a player's. */
  public abstract Gauge withOwner(Player owner);

  /** Returns this gauge with a few words. */
  public abstract Gauge withNote(String note);

  @Value.Check
  void check() {
    steps()
        .ifPresent(
            steps ->
                checkArgument(
                    steps >= 1 && steps <= MOST_STEPS && value() >= 0 && value() <= steps,
                    "a track has 1 to %s steps and a position on it, unlike %s",
                    MOST_STEPS,
                    this));
  }

  @Override
  public final String toString() {
    return name().replace('-', ' ')
        + " "
        + value()
        + (steps().isPresent() ? "/" + steps().getAsInt() : "")
        + (note().isEmpty() ? "" : " (" + note() + ")");
  }
}
