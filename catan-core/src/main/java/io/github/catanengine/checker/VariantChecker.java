package io.github.catanengine.checker;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.board.Board;
import io.github.catanengine.model.Options;
import io.github.catanengine.record.RecordException;
import io.github.catanengine.spi.Variant;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Plays many seeded games with some variants, and checks that every {@link Law} holds in them. From
 * any test framework:
 *
 * <pre>{@code
 * VariantChecker.of(myRule).verify();
 * }</pre>
 *
 * <p>The games have offers, actions off turn, and arbitrary actions made from every codec, most of
 * them illegal. Unless fixed here, the number of players, the options and the board vary from game
 * to game, among those that the variants accept. The same settings give the same report, with any
 * number of threads. No variant needs to be registered.
 *
 * <p>Each game is followed by short ones from extreme positions: an empty bank or deck, full hands,
 * no pieces left.
 *
 * <p>The cheap laws are checked after every step. The costly ones are checked on a {@linkplain
 * #costlyShare share} of steps: the legal list against the whole action index, every outcome of the
 * step, views, sampling and JSON.
 *
 * <p>A checker collects settings like a builder, and is not safe for use by several threads.
 */
public final class VariantChecker {
  private final List<Variant> variants;
  private final Optional<GameConfig> config;
  private final List<Plan.Invariant<GameState>> invariants = new ArrayList<>();
  private final List<Plan.Invariant<Events>> stepInvariants = new ArrayList<>();
  private OptionalInt players = OptionalInt.empty();
  private Optional<Options> options = Optional.empty();
  private Optional<Board> board = Optional.empty();
  private int games = 40;
  private long seed = 1;
  private OptionalInt threads = OptionalInt.empty();
  private int stepCap = 10_000;
  private double unfinishedShare = 0.1;
  private boolean thorough = true;
  private Optional<Double> costlyShare = Optional.empty();
  private int comparisonGames = 1000;
  private Duration patience = Duration.ofSeconds(5);
  private Consumer<? super CheckProgress> onProgress = progress -> {};

  private VariantChecker(List<Variant> variants, Optional<GameConfig> config) {
    this.variants = List.copyOf(variants);
    this.config = config;
  }

  /** Returns a checker of some variants played together. With none, it checks the base game. */
  public static VariantChecker of(Variant... variants) {
    return of(List.of(variants));
  }

  /** Returns a checker of some variants played together. */
  public static VariantChecker of(List<? extends Variant> variants) {
    return new VariantChecker(List.copyOf(variants), Optional.empty());
  }

  /** Returns a checker of exactly one configuration, whose seed alone is replaced in each game. */
  public static VariantChecker of(GameConfig config) {
    return new VariantChecker(config.variants(), Optional.of(config));
  }

  /**
   * Sets how many games are checked. The default is 40.
   *
   * @throws IllegalArgumentException unless it is 1 or more
   */
  @CanIgnoreReturnValue
  public VariantChecker games(int count) {
    games = atLeast(1, count, "the number of games");
    return this;
  }

  /** Sets the seed from which all games follow. The default is 1. */
  @CanIgnoreReturnValue
  public VariantChecker seed(long value) {
    seed = value;
    return this;
  }

  /**
   * Sets how many threads play. The default is one for each processor. With 1, any invariants are
   * tested on the caller's own thread, which then cannot give up on a hook that never returns.
   *
   * @throws IllegalArgumentException unless it is 1 or more
   */
  @CanIgnoreReturnValue
  public VariantChecker threads(int count) {
    threads = OptionalInt.of(atLeast(1, count, "the number of threads"));
    return this;
  }

  /**
   * Fixes the number of players.
   *
   * @throws IllegalStateException if this checks a whole configuration
   */
  @CanIgnoreReturnValue
  public VariantChecker players(int count) {
    checkState(config.isEmpty(), "the configuration already fixes the players");
    players = OptionalInt.of(count);
    return this;
  }

  /**
   * Fixes the options.
   *
   * @throws IllegalStateException if this checks a whole configuration
   */
  @CanIgnoreReturnValue
  public VariantChecker options(Options all) {
    checkState(config.isEmpty(), "the configuration already fixes the options");
    options = Optional.of(all);
    return this;
  }

  /**
   * Fixes the board, as for variants that are made for a map.
   *
   * @throws IllegalStateException if this checks a whole configuration
   */
  @CanIgnoreReturnValue
  public VariantChecker board(Board map) {
    checkState(config.isEmpty(), "the configuration already fixes the board");
    board = Optional.of(map);
    return this;
  }

  /**
   * Sets after how many steps a game is given up. The default is 10,000.
   *
   * @throws IllegalArgumentException unless it is 1 or more
   */
  @CanIgnoreReturnValue
  public VariantChecker stepCap(int steps) {
    stepCap = atLeast(1, steps, "the step cap");
    return this;
  }

  /**
   * Sets the share of games that may reach the step cap. The default is 0.1, as random players can
   * wall each other in even in the base game.
   *
   * @throws IllegalArgumentException unless it is from 0 to 1
   */
  @CanIgnoreReturnValue
  public VariantChecker unfinishedShare(double share) {
    unfinishedShare = checkShare(share);
    return this;
  }

  /**
   * Sets whether the check is thorough, as it is by default. A thorough check adds to the costly
   * share, in each game, the first 20 actions of each of a variant's verbs, the first of each of
   * its events, and the last step. It reads back the record of every game, and follows each with
   * extreme positions. Otherwise the share of games that get those two is 100 times the costly
   * share. Turn it off to get through very many games.
   */
  @CanIgnoreReturnValue
  public VariantChecker thorough(boolean on) {
    thorough = on;
    return this;
  }

  /**
   * Sets the share of steps, picked at random, after which the costly laws are checked. The default
   * is 0.01 in a thorough check, and otherwise 0.0005.
   *
   * @throws IllegalArgumentException unless it is from 0 to 1
   */
  @CanIgnoreReturnValue
  public VariantChecker costlyShare(double share) {
    costlyShare = Optional.of(checkShare(share));
    return this;
  }

  /**
   * Sets how many more games are played with the variants, and how many without, to compare length
   * and wins by seat and by order of turns. The default is 1,000, and 0 leaves the comparison out.
   *
   * @throws IllegalArgumentException if it is negative
   */
  @CanIgnoreReturnValue
  public VariantChecker comparisonGames(int count) {
    comparisonGames = atLeast(0, count, "the number of games to compare");
    return this;
  }

  /**
   * Sets how long one call of a variant's code may take before the run is given up. The default is
   * 5 seconds. Java cannot stop such a call, so it stays behind on a daemon thread.
   *
   * @throws IllegalArgumentException unless it is positive
   */
  @CanIgnoreReturnValue
  public VariantChecker patience(Duration time) {
    checkArgument(time.compareTo(Duration.ZERO) > 0, "patience is more than 0, not %s", time);
    patience = time;
    return this;
  }

  /** Tells after each game how far the run has come, one call at a time and from any thread. */
  @CanIgnoreReturnValue
  public VariantChecker onProgress(Consumer<? super CheckProgress> listener) {
    onProgress = requireNonNull(listener);
    return this;
  }

  /**
   * Adds something that must be true of every state that play reaches from the set-up. The test is
   * called from several threads, and may also fail by throwing, as an assertion does.
   */
  @CanIgnoreReturnValue
  public VariantChecker invariant(String name, Predicate<? super GameState> holds) {
    invariants.add(new Plan.Invariant<>(requireNonNull(name), requireNonNull(holds)));
    return this;
  }

  /** Adds something that must be true of every step, as {@link #invariant} does for states. */
  @CanIgnoreReturnValue
  public VariantChecker stepInvariant(String name, Predicate<? super Events> holds) {
    stepInvariants.add(new Plan.Invariant<>(requireNonNull(name), requireNonNull(holds)));
    return this;
  }

  /**
   * Plays the games and returns what they show. Whatever a variant throws is a failure in the
   * report.
   *
   * @throws IllegalArgumentException if the variants conflict, or do not take the players or the
   *     board
   * @throws CancellationException if the thread is interrupted
   */
  public CheckReport run() {
    return new Run(plan()).report();
  }

  /**
   * Does what {@link #run} does, and returns the report only if every law held.
   *
   * @throws AssertionError with the report as its message, if one did not
   */
  @CanIgnoreReturnValue
  public CheckReport verify() {
    CheckReport report = run();
    if (!report.passed()) {
      throw new AssertionError(report.toString(), report.failures().get(0).cause().orElse(null));
    }
    return report;
  }

  /**
   * Checks every law in one game, such as a {@linkplain Failure#record failure's}, and returns the
   * first that is broken. It runs on the caller's thread, so it suits a debugger, unless the record
   * is of a hook that never returned.
   *
   * @param record the text of a game with this checker's variants
   * @throws RecordException if the record cannot be read
   */
  public Optional<Failure> replay(String record) {
    return Reproduction.replay(plan(), record).map(found -> new Failure(found, record));
  }

  private Plan plan() {
    return new Plan(
        new Seating(variants, config, players, options, board),
        games,
        seed,
        threads.orElseGet(Runtime.getRuntime()::availableProcessors),
        stepCap,
        unfinishedShare,
        thorough,
        costlyShare.orElse(thorough ? 0.01 : 0.0005),
        comparisonGames,
        patience,
        onProgress,
        threads.equals(OptionalInt.of(1)) && !(invariants.isEmpty() && stepInvariants.isEmpty()),
        List.copyOf(invariants),
        List.copyOf(stepInvariants));
  }

  private static int atLeast(int least, int value, String what) {
    checkArgument(value >= least, "%s is %s or more, not %s", what, least, value);
    return value;
  }

  private static double checkShare(double share) {
    checkArgument(share >= 0 && share <= 1, "a share is from 0 to 1, not %s", share);
    return share;
  }
}
