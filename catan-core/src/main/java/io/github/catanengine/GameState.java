package io.github.catanengine;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.RefusedException;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.hidden.Knowledge;
import io.github.catanengine.internal.rules.Chance;
import io.github.catanengine.internal.rules.Engine;
import io.github.catanengine.internal.rules.Legality;
import io.github.catanengine.internal.state.EventType;
import io.github.catanengine.internal.state.Identity;
import io.github.catanengine.internal.state.Journal;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * One moment of a game, secrets included. Deeply immutable, safe to share between threads, and
 * equal to another when configuration, seed, version and position are.
 *
 * <p>{@link #apply(Action)} leads to the next state and says what happened on the way. Give players
 * a {@link #view}, never the state.
 */
public final class GameState extends ReadableGame {
  private final State state;

  /** Wraps a state that nobody will change again. */
  GameState(State frozen) {
    this.state = frozen;
  }

  /**
   * Returns a game that waits for its first action, with board and settings picked by the seed.
   *
   * @throws IllegalArgumentException if the board is too small to be sure that the set-up can
   *     finish, or a variant cannot be played on the board that the seed deals
   */
  public static GameState start(GameConfig config) {
    return new GameState(Engine.start(config.resolve(), config.seed()));
  }

  @Override
  State packed() {
    return state;
  }

  /** Returns the configuration, with the board and every variant's settings spelled out. */
  public GameConfig config() {
    return GameConfig.of(state.rules(), state.seed());
  }

  /**
   * Returns the legal actions of the first {@linkplain #awaited awaited} player: none after a win.
   */
  public List<Action> legalActions() {
    return ActionList.legal(state, state.actor());
  }

  /**
   * Returns each legal action of a player once, in the order of the {@link ActionIndex}. Discards
   * are listed one card at a time, and offers are not listed.
   */
  public List<Action> legalActions(Player player) {
    return ActionList.legal(state, state.rules().seatOf(player));
  }

  /** Returns why an action is not legal, or nothing if it is. */
  @Override
  public Optional<Refusal> check(Action action) {
    return Optional.ofNullable(Legality.check(state, action));
  }

  /**
   * Returns why an action is not legal or cannot have an outcome. Only the host may ask: the answer
   * can give a secret away.
   */
  public Optional<Refusal> check(Action action, Outcome outcome) {
    return check(action).or(() -> Optional.ofNullable(Chance.check(state, action, outcome)));
  }

  /**
   * Returns the exact odds of an action's outcomes, which are empty if it leaves nothing to chance.
   *
   * @throws RefusedException if the action is not legal
   */
  public Odds outcomes(Action action) {
    return Chance.oddsIfLegal(state, action);
  }

  /**
   * Applies an action, with any outcome drawn from the seed. That outcome depends only on the seed
   * and on how many outcomes came before, however those were decided.
   *
   * @throws RefusedException if the action is not legal
   * @throws IllegalStateException if it needs an outcome and the game has no seed
   */
  public Events apply(Action action) {
    return apply(action, State.NONE);
  }

  /**
   * Applies an action with an outcome that the host supplies, as from real dice.
   *
   * @throws RefusedException if the action is not legal or cannot have that outcome
   */
  public Events apply(Action action, Outcome outcome) {
    return apply(action, Chance.ticket(state, action, outcome));
  }

  /**
   * Applies an action, with any outcome drawn from a generator. A live server should pass a {@link
   * java.security.SecureRandom}, since a seed can be worked out from the outcomes that it gives.
   *
   * @throws RefusedException if the action is not legal; nothing has then been drawn
   */
  public Events apply(Action action, RandomGenerator random) {
    return apply(action, Chance.ticket(state, action, random));
  }

  private Events apply(Action action, int ticket) {
    State after = Engine.after(state, action, ticket);
    Journal journal = requireNonNull(after.closeJournal());
    return new Events(this, action, ticket, journal, new GameState(after));
  }

  /**
   * Returns the state that events lead to from this one, consulting no rule and no dice. Folding
   * part of one action's events gives a state to show, but not to play on.
   *
   * @throws IllegalArgumentException if an event is redacted, out of order or does not fit the game
   */
  public GameState fold(Iterable<? extends Event> events) {
    State folded = State.copyOf(state);
    for (Event event : events) {
      try {
        EventType.of(state.rules(), event).fold(folded, event);
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(
            "cannot fold '" + describe(event) + "': " + e.getMessage(), e);
      }
    }
    return new GameState(folded);
  }

  /** Returns this game with its future outcomes drawn from another seed. */
  public GameState withSeed(long seed) {
    State reseeded = State.copyOf(state);
    reseeded.reseed(seed);
    return new GameState(reseeded);
  }

  /** Returns what one player knows. */
  public PlayerView view(Player player) {
    return new PlayerView(Knowledge.of(state, state.rules().seatOf(player)));
  }

  /** Returns what somebody knows who is not playing. */
  public PlayerView onlookerView() {
    return new PlayerView(Knowledge.of(state, Seats.NOBODY));
  }

  /** Returns a mutable copy, for search. */
  public Playout playout() {
    return new Playout(state);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameState that && Identity.areEqual(state, that.state);
  }

  @Override
  public int hashCode() {
    return Identity.hash(state);
  }
}
