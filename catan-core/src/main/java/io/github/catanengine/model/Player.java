package io.github.catanengine.model;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** A seat at the table and the name of who sits there. Equal by both. */
public final class Player {
  private final int seat;
  private final String name;

  private Player(int seat, String name) {
    this.seat = seat;
    this.name = requireNonNull(name);
  }

  /**
   * Returns the player in a seat. A game's own players come from its {@code players()}.
   *
   * @throws IllegalArgumentException if the seat is negative
   */
  public static Player of(int seat, String name) {
    checkArgument(seat >= 0, "seats count from 0, not %s", seat);
    return new Player(seat, name);
  }

  /** Returns the seat, counted clockwise from 0. */
  public int seat() {
    return seat;
  }

  /** Returns the name as it was configured. */
  public String name() {
    return name;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Player that && seat == that.seat && name.equals(that.name));
  }

  @Override
  public int hashCode() {
    return 31 * name.hashCode() + seat;
  }

  @Override
  public String toString() {
    return name;
  }
}
