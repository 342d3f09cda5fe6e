package io.github.catanengine.internal.state;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.model.Player;
import java.util.Collection;
import java.util.Optional;

/** A set of seats as the bits of an int. */
public final class Seats {
  public static final int NOBODY = -1;

  private Seats() {}

  public static int of(int seat) {
    return 1 << seat;
  }

  public static int of(Ruleset rules, Collection<Player> players) {
    int seats = 0;
    for (Player player : players) {
      seats |= of(rules.seatOf(player));
    }
    return seats;
  }

  public static int all(int count) {
    return (1 << count) - 1;
  }

  public static boolean has(int seats, int seat) {
    return (seats >>> seat & 1) != 0;
  }

  public static int without(int seats, int seat) {
    return seats & ~of(seat);
  }

  public static boolean isOne(int seats) {
    return Integer.bitCount(seats) == 1;
  }

  /** Returns the lowest seat of a set that has one. */
  public static int first(int seats) {
    return Integer.numberOfTrailingZeros(seats);
  }

  /** Returns the set without its lowest seat. */
  public static int rest(int seats) {
    return seats & (seats - 1);
  }

  /** Returns the first seat of a set going clockwise from a seat, that one included. */
  public static int firstFrom(int seats, int from) {
    int onward = seats >>> from << from;
    return first(onward != 0 ? onward : seats);
  }

  /** Returns the players of a set, clockwise from a seat. */
  public static ImmutableList<Player> players(Ruleset rules, int seats, int from) {
    if (isOne(seats)) {
      return rules.roster.alone(first(seats));
    } else if (seats == 0) {
      return ImmutableList.of();
    }
    ImmutableList.Builder<Player> players = ImmutableList.builder();
    for (int left = seats; left != 0; left = without(left, firstFrom(left, from))) {
      players.add(rules.player(firstFrom(left, from)));
    }
    return players.build();
  }

  /** Returns the player in a seat, unless it is NOBODY's. */
  public static Optional<Player> player(Ruleset rules, int seat) {
    return seat == NOBODY ? Optional.empty() : Optional.of(rules.player(seat));
  }

  static boolean isEither(Optional<Player> viewer, Player one, Player other) {
    return viewer.isPresent() && (viewer.get().equals(one) || viewer.get().equals(other));
  }
}
