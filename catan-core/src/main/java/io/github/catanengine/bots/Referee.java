package io.github.catanengine.bots;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Holds bots to the rules and to limits, so that a bad one loses its game and spoils no other. Safe
 * to share between threads.
 *
 * <p>A bot that throws, runs out of time or chooses what is not legal is reported, is asked nothing
 * more, and resigns when it is next awaited. This is no sandbox: its code still runs in this JVM.
 */
public final class Referee {
  private final @Nullable Clock clock;
  private final OptionalInt offers;

  private Referee(@Nullable Clock clock, OptionalInt offers) {
    this.clock = clock;
    this.offers = offers;
  }

  /** Returns a referee with no limit on time or on offers. */
  public static Referee standard() {
    return new Referee(null, OptionalInt.empty());
  }

  /**
   * Returns this referee with a limit on the time for each action. It is wall-clock time, so a game
   * in which a bot comes near it may not repeat.
   *
   * <p>Each bot then runs on a thread of its own, and hears what has happened only when it is next
   * to choose, or the game ends. That counts toward its time, as does being made. A bot that runs
   * out of time is interrupted. While three bots of an entrant go on running in spite of that, its
   * new ones resign at once.
   *
   * @throws IllegalArgumentException unless it is at least a millisecond
   */
  public Referee withThinkingTime(Duration limit) {
    checkArgument(limit.toMillis() > 0, "the thinking time must be at least a millisecond");
    return new Referee(new Clock(limit), offers);
  }

  /**
   * Returns this referee with a limit on each bot's offers in one turn. On its own turn a bot may
   * then not repeat an offer either, unless its hand has changed.
   *
   * <p>The view's default action is played in place of such an offer. The bot plays on, and only
   * its first such offer in a game is reported.
   *
   * @throws IllegalArgumentException if it is negative
   */
  public Referee withOfferLimit(int limit) {
    checkArgument(limit >= 0, "the limit on offers must be at least 0, not %s", limit);
    return new Referee(clock, OptionalInt.of(limit));
  }

  /**
   * Returns a new bot of an entrant, which always chooses a legal action and throws only what a
   * variant throws. It {@linkplain Bot#leaveTable leaves the table} when it hears of a win; tell it
   * to if the game is given up.
   *
   * @param onFault is told of each fault, during the call to the bot in which it shows
   */
  public Bot seat(
      Entrant entrant, Player player, RandomGenerator random, Consumer<BotFault> onFault) {
    requireNonNull(onFault);
    if (entrant.isRandom()) {
      return entrant.newBot(random);
    }
    return new RefereedBot(
        entrant.name(),
        player,
        () -> clock == null ? entrant.newBot(random) : clock.time(entrant, random),
        new OfferLimit(offers),
        onFault);
  }
}
