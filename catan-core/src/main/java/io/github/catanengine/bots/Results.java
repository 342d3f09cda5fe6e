package io.github.catanengine.bots;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.PublicGame;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How some games of a {@link Tournament} ended. Immutable, and equal by its counts.
 *
 * <p>It holds only sums of whole numbers, so the results of two ranges add up to exactly those of
 * both. Shares of wins are of all games, and lengths are of the finished ones.
 *
 * <p>Where several {@linkplain PublicGame#winners win together}, each of them has the win, so the
 * shares may add up to more than 1.
 */
public final class Results {
  private static final ImmutableList<String> TOTALS =
      ImmutableList.of("games", "turns", "turns-squared", "steps", "steps-squared", "shared-wins");
  private static final int GAMES = 0;
  private static final int TURNS = 1;
  private static final int STEPS = 3;
  private static final int SHARED_WINS = 5;
  private static final ImmutableList<String> BY_SEAT =
      ImmutableList.of("seat-", "entrant-", "faults-");

  /** The totals, the wins of each seat, those of each entrant, and each entrant's faults. */
  private final long[] counts;

  private Results(long[] counts) {
    this.counts = counts;
  }

  static Results none(int seats) {
    return new Results(new long[TOTALS.size() + BY_SEAT.size() * seats]);
  }

  static Results ofGame(Terms terms, long number, PublicGame last, List<BotFault> faults) {
    Results one = none(terms.seats());
    one.counts[GAMES] = 1;
    for (BotFault fault : faults) {
      one.counts[one.ofFaults(terms.entrantAt(fault.player().seat(), number))] = 1;
    }
    List<Player> winners = last.winners();
    for (Player winner : winners) {
      one.counts[one.ofSeat(winner.seat())] = 1;
      one.counts[one.ofEntrant(terms.entrantAt(winner.seat(), number))] = 1;
    }
    if (!winners.isEmpty()) {
      one.counts[SHARED_WINS] = winners.size() - 1L;
      one.counts[TURNS] = last.turnNumber();
      one.counts[TURNS + 1] = (long) last.turnNumber() * last.turnNumber();
      one.counts[STEPS] = last.version();
      one.counts[STEPS + 1] = (long) last.version() * last.version();
    }
    return one;
  }

  /**
   * Returns the results that {@link #toMap} wrote, perhaps in another program.
   *
   * @throws IllegalArgumentException if a count is missing or negative, or the wins do not add up
   */
  public static Results fromMap(Map<String, ? extends Number> counts) {
    int seats = 1;
    while (counts.containsKey("seat-" + seats)) {
      seats++;
    }
    Results results = none(seats);
    List<String> keys = results.keys();
    for (int i = 0; i < keys.size(); i++) {
      Number count = counts.get(keys.get(i));
      if (count == null && (i == SHARED_WINS || i >= results.ofFaults(0))) {
        continue; // Release 1.0.0 did not write these.
      } else if (count == null || count.longValue() < 0 || count.doubleValue() % 1 != 0) {
        throw new IllegalArgumentException("'" + keys.get(i) + "' must be a count, not " + count);
      }
      results.counts[i] = count.longValue();
    }
    checkArgument(
        results.unfinished() >= 0
            && results.finished() >= 0
            && results.sumFrom(results.ofSeat(0)) == results.sumFrom(results.ofEntrant(0)),
        "the wins by seat and by entrant must have one sum, and not be more than the games");
    return results;
  }

  /**
   * Returns every count by name, to be stored or sent: {@code games}, the sums {@code turns},
   * {@code turns-squared}, {@code steps} and {@code steps-squared}, the wins {@code seat-N} and
   * {@code entrant-N}, from 0, each entrant's {@code faults-N}, and {@code shared-wins}, which are
   * those after a game's first. Later releases may add names.
   */
  public Map<String, Long> toMap() {
    ImmutableMap.Builder<String, Long> map = ImmutableMap.builder();
    List<String> keys = keys();
    for (int i = 0; i < keys.size(); i++) {
      map.put(keys.get(i), counts[i]);
    }
    return map.buildOrThrow();
  }

  private List<String> keys() {
    ImmutableList.Builder<String> keys = ImmutableList.<String>builder().addAll(TOTALS);
    for (String prefix : BY_SEAT) {
      for (int i = 0; i < seats(); i++) {
        keys.add(prefix + i);
      }
    }
    return keys.build();
  }

  /**
   * Returns these results together with those of other games of the same tournament.
   *
   * @throws IllegalArgumentException if those had another number of seats
   */
  public Results plus(Results other) {
    checkArgument(
        seats() == other.seats(), "games of %s and %s seats do not add up", seats(), other.seats());
    long[] sums = new long[counts.length];
    Arrays.setAll(sums, i -> Math.addExact(counts[i], other.counts[i]));
    return new Results(sums);
  }

  /** Returns the number of seats, which is also that of entrants. */
  public int seats() {
    return (counts.length - TOTALS.size()) / BY_SEAT.size();
  }

  /** Returns how many games were played, finished or not. */
  public long games() {
    return counts[GAMES];
  }

  /** Returns how many games reached a limit without a winner. */
  public long unfinished() {
    return games() - finished();
  }

  /**
   * Returns how many games were won from a seat, counted from 0.
   *
   * @throws IndexOutOfBoundsException if there is no such seat
   */
  public long winsOfSeat(int seat) {
    return counts[ofSeat(seat)];
  }

  /**
   * Returns how many games were won by the entrant at an index of {@link Tournament#entrants}.
   *
   * @throws IndexOutOfBoundsException if there is no such entrant
   */
  public long winsOfEntrant(int entrant) {
    return counts[ofEntrant(entrant)];
  }

  /**
   * Returns in how many games the {@link Referee} reported an entrant.
   *
   * @throws IndexOutOfBoundsException if there is no such entrant
   */
  public long faultsOfEntrant(int entrant) {
    return counts[ofFaults(entrant)];
  }

  /** Returns the share of the games that {@link #winsOfSeat} counts. */
  public Estimate winRateOfSeat(int seat) {
    return Estimate.ofShare(winsOfSeat(seat), games());
  }

  /** Returns the share of the games that {@link #winsOfEntrant} counts. */
  public Estimate winRateOfEntrant(int entrant) {
    return Estimate.ofShare(winsOfEntrant(entrant), games());
  }

  /** Returns the mean number of regular turns in a finished game. */
  public Estimate turns() {
    return mean(TURNS);
  }

  /** Returns the mean number of actions in a finished game, the set-up included. */
  public Estimate steps() {
    return mean(STEPS);
  }

  private Estimate mean(int sum) {
    return Estimate.ofMean(finished(), (double) counts[sum], (double) counts[sum + 1]);
  }

  private long finished() {
    return sumFrom(ofSeat(0)) - counts[SHARED_WINS];
  }

  private long sumFrom(int first) {
    return Arrays.stream(counts, first, first + seats()).sum();
  }

  private int ofSeat(int seat) {
    return TOTALS.size() + Objects.checkIndex(seat, seats());
  }

  private int ofEntrant(int entrant) {
    return ofSeat(entrant) + seats();
  }

  private int ofFaults(int entrant) {
    return ofEntrant(entrant) + seats();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Results that && Arrays.equals(counts, that.counts);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(counts);
  }

  @Override
  public String toString() {
    return "Results["
        + games()
        + " games, "
        + unfinished()
        + " unfinished, wins by seat "
        + IntStream.range(0, seats()).mapToObj(this::winsOfSeat).toList()
        + ", by entrant "
        + IntStream.range(0, seats()).mapToObj(this::winsOfEntrant).toList()
        + "]";
  }
}
