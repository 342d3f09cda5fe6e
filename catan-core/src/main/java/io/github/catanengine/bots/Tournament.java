package io.github.catanengine.bots;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.GameConfig;
import io.github.catanengine.History;
import io.github.catanengine.internal.text.Words;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.ObjLongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Many games between the same bots. Immutable.
 *
 * <p>Games are numbered from 0. The configuration's seed and a game's number fix its board, its
 * chance, its seating and its bots' generators, so any range of games can be played anywhere, on
 * any number of threads, and the {@link Results} added up. Memory does not grow with their number.
 *
 * <p>Games between {@linkplain Entrant#random random} bots alone run on a {@link
 * io.github.catanengine.Playout}, unless their histories are asked for. They are the same games
 * either way.
 */
public final class Tournament {
  private final Terms terms;
  private final int threads;
  private final @Nullable Consumer<GameReport> onGame;
  private final @Nullable LongConsumer onProgress;
  private final BooleanSupplier stop;

  private Tournament(Builder builder) {
    terms =
        new Terms(
            builder.config,
            builder.entrants,
            builder.rotates,
            builder.turnLimit,
            builder.stepLimit,
            builder.referee);
    threads = builder.threads;
    onGame =
        Stream.of(builder.onGame, builder.onReport)
            .filter(Objects::nonNull)
            .reduce(Consumer::andThen)
            .orElse(null);
    onProgress = builder.onProgress;
    stop = builder.stop;
  }

  /**
   * Returns a builder for games of a configuration, at first between random bots on one thread.
   *
   * @throws IllegalArgumentException if the configuration has no seed
   */
  public static Builder builder(GameConfig config) {
    checkArgument(config.seed().isPresent(), "a tournament needs a configuration with a seed");
    return new Builder(config);
  }

  /** Returns the configuration, from whose seed each game's is made. */
  public GameConfig config() {
    return terms.config();
  }

  /** Returns the entrants, in the order in which results count them. */
  public List<Entrant> entrants() {
    return terms.entrants();
  }

  /** Plays the first games, as {@link #play(long, long)} does from 0. */
  public Results play(long games) {
    return play(0, games);
  }

  /**
   * Plays the games from one number up to, but without, another.
   *
   * <p>A game that fails ends the run. Of several failures, that of the lowest game is thrown,
   * whatever the number of threads. An exception from a callback is thrown as it is.
   *
   * @throws IllegalArgumentException if the range starts below 0 or runs backwards
   * @throws BotException if a bot throws or plays illegally, and there is no referee
   * @throws IllegalStateException if a variant throws, or leaves a player without an action
   * @throws java.util.concurrent.CancellationException if the calling thread is interrupted, which
   *     it then still is
   */
  public Results play(long from, long to) {
    checkArgument(from >= 0 && from <= to, "there are no games from %s to %s", from, to);
    return new Run(terms, from, to, onGame, onProgress, stop)
        .on((int) Math.min(threads, to - from));
  }

  /**
   * Plays one game on the calling thread, with no callback, and returns all that happened in it.
   *
   * @throws IllegalArgumentException if the number is negative
   * @throws BotException if a bot throws or plays illegally, and there is no referee
   * @throws IllegalStateException if a variant throws, or leaves a player without an action
   */
  public History history(long game) {
    return report(game).history();
  }

  /** Plays one game as {@link #history} does, and returns it with its seating and its faults. */
  public GameReport report(long game) {
    checkArgument(game >= 0, "games count from 0, not %s", game);
    return new Fixture(terms, game).playInFull();
  }

  /** Collects a tournament. Not safe for use by several threads. */
  public static final class Builder {
    private final GameConfig config;
    private ImmutableList<Entrant> entrants;
    private boolean rotates = true;
    private int turnLimit = 5_000;
    private int stepLimit = 50_000;
    private int threads = 1;
    private @Nullable Referee referee;
    private @Nullable Consumer<GameReport> onGame;
    private @Nullable Consumer<GameReport> onReport;
    private @Nullable LongConsumer onProgress;
    private BooleanSupplier stop = () -> false;

    private Builder(GameConfig config) {
      this.config = config;
      entrants =
          ImmutableList.copyOf(Collections.nCopies(config.players().size(), Entrant.random()));
    }

    /** Sets the entrants, as {@link #entrants(List)} does. */
    @CanIgnoreReturnValue
    public Builder entrants(Entrant... clockwise) {
      return entrants(List.of(clockwise));
    }

    /**
     * Sets who plays, as they sit in game 0. An entrant may be listed several times.
     *
     * @throws IllegalArgumentException unless there is one for each player
     */
    @CanIgnoreReturnValue
    public Builder entrants(List<Entrant> clockwise) {
      checkArgument(
          clockwise.size() == config.players().size(),
          "%s need %s, not %s",
          Words.count(config.players().size(), "player"),
          Words.count(config.players().size(), "bot"),
          clockwise.size());
      entrants = ImmutableList.copyOf(clockwise);
      return this;
    }

    /** Sets whether everybody moves one seat clockwise from game to game. The default is true. */
    @CanIgnoreReturnValue
    public Builder rotateSeats(boolean rotate) {
      rotates = rotate;
      return this;
    }

    /**
     * Sets after how many turns a game is left unfinished. The default is 5,000.
     *
     * @throws IllegalArgumentException unless it is positive
     */
    @CanIgnoreReturnValue
    public Builder turnLimit(int turns) {
      turnLimit = positive(turns, "the limit on turns");
      return this;
    }

    /**
     * Sets after how many actions a game is left unfinished, which also stops a bot that never ends
     * its turn. The default is 50,000.
     *
     * @throws IllegalArgumentException unless it is positive
     */
    @CanIgnoreReturnValue
    public Builder stepLimit(int steps) {
      stepLimit = positive(steps, "the limit on steps");
      return this;
    }

    /**
     * Puts the bots under a referee. One that fails then loses its game, and is counted in {@link
     * Results#faultsOfEntrant}. Without a referee it ends the run, and there is no limit on time.
     */
    @CanIgnoreReturnValue
    public Builder referee(Referee referee) {
      this.referee = requireNonNull(referee);
      return this;
    }

    /**
     * Sets how many games are played at once. The calling thread plays one of them.
     *
     * @throws IllegalArgumentException unless it is positive
     */
    @CanIgnoreReturnValue
    public Builder threads(int count) {
      threads = positive(count, "the number of threads");
      return this;
    }

    /**
     * Hands over each game's history and number, unfinished games included. The thread that played
     * a game makes the call, so several calls may run at once and in any order.
     */
    @CanIgnoreReturnValue
    public Builder onGame(ObjLongConsumer<History> callback) {
      requireNonNull(callback);
      onGame = game -> callback.accept(game.history(), game.number());
      return this;
    }

    /**
     * Hands over each game with its seating and its faults, as {@link #onGame} does and after it.
     */
    @CanIgnoreReturnValue
    public Builder onReport(Consumer<GameReport> callback) {
      onReport = requireNonNull(callback);
      return this;
    }

    /** Tells after each game how many of the range have been played, one call at a time. */
    @CanIgnoreReturnValue
    public Builder onProgress(LongConsumer callback) {
      onProgress = requireNonNull(callback);
      return this;
    }

    /**
     * Ends a run early once a condition holds, which each thread tests before it starts a game. The
     * games under way are finished, so the results are those of the range's first {@link
     * Results#games} games.
     */
    @CanIgnoreReturnValue
    public Builder stopWhen(BooleanSupplier condition) {
      stop = requireNonNull(condition);
      return this;
    }

    /** Returns the tournament. */
    public Tournament build() {
      return new Tournament(this);
    }

    private static int positive(int number, String what) {
      checkArgument(number > 0, "%s must be at least 1, not %s", what, number);
      return number;
    }
  }
}
