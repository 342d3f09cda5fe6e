package io.github.catanengine.examples.table;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.PlayerView;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.RefusedException;
import io.github.catanengine.bots.Bot;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.statistics.Statistics;
import io.github.catanengine.svg.StatisticsSvg;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * Runs one game for a person and some bots. Nothing else holds the state: every seat gets only its
 * own view and the events as it saw them. Not safe for several threads.
 */
public final class Host {
  private static final int LONGEST_RUN = 20;

  private final Player person;
  private final Map<Player, Bot> bots = new LinkedHashMap<>();
  private final RandomGenerator chance;
  private final Screen screen;
  private Saver saver = game -> {};
  private Supplier<List<String>> notes = List::of;
  private History history;
  private Instant lastMove = Instant.EPOCH;

  /** Keeps a game somewhere that outlasts the program. */
  @FunctionalInterface
  public interface Saver {
    /** Saves the game, or throws and leaves what was saved before. */
    void save(History game) throws IOException;
  }

  /**
   * Seats a person, and a bot in every other seat.
   *
   * @param chance decides every roll, draw and theft
   */
  public Host(GameState start, Player person, Function<Player, Bot> bot, RandomGenerator chance) {
    this(History.of(start), person, bot, chance);
  }

  /** Resumes a game. The log and the bots are first told all that has happened in it. */
  public Host(History past, Player person, Function<Player, Bot> bot, RandomGenerator chance) {
    this.history = past;
    this.person = person;
    this.chance = chance;
    this.screen = new Screen(person);
    for (Player player : past.state().players()) {
      if (!player.equals(person)) {
        bots.put(player, bot.apply(player));
      }
    }
    past.steps().forEach(this::announce);
  }

  /** Saves the game with every action from now on. An action that cannot be saved is not taken. */
  public void saveWith(Saver next) {
    saver = next;
  }

  /** Gives the record some comments, such as which bot sat where. */
  public void annotateWith(Supplier<List<String>> comments) {
    notes = comments;
  }

  int version() {
    return history.state().version();
  }

  PlayerView view() {
    return history.state().view(person);
  }

  /** Returns all that the person's page shows, as JSON. */
  String screen() {
    return screen.json(view(), botToMove().isPresent());
  }

  /** Applies an action that the person chose at some version of the game, or refuses it. */
  void act(int version, Action action) throws IOException {
    // The view refuses other players' actions, whose refusals would give their cards away.
    Optional<Refusal> refusal =
        history.checkVersion(action, version).or(() -> view().check(action));
    if (refusal.isPresent()) {
      throw new RefusedException(refusal.get());
    }
    apply(action);
  }

  /**
   * Lets a bot act if the last action is long enough ago, so that the pace is the same however many
   * pages ask. With no pause at all, the bots play on until another turn begins.
   */
  void keepPace(Duration pause) throws IOException {
    if (pause.isZero()) {
      Turn turn = history.state().turn();
      for (int left = LONGEST_RUN; left > 0 && history.state().turn().equals(turn); left--) {
        advance(version());
      }
    } else if (Duration.between(lastMove, Instant.now()).abs().compareTo(pause) >= 0) {
      advance(version());
    }
  }

  /** Lets a bot take one action, if the game waits for one. */
  void advance(int version) throws IOException {
    if (version != version()) {
      throw new RefusedException(Refusal.of(Refusal.Code.STALE, "the game has moved on"));
    }
    Optional<Player> seat = botToMove();
    if (seat.isPresent()) {
      PlayerView view = history.state().view(seat.get());
      Action action = requireNonNull(bots.get(seat.get())).choose(view);
      // Not a RefusedException: the person must not be told why, which may name the bot's cards.
      Optional<Refusal> refusal = view.check(action);
      checkState(
          refusal.isEmpty(), "a bot chose '%s': %s", view.describe(action), refusal.orElse(null));
      apply(action);
    }
  }

  /** Returns the record once the game is over. Until then, it holds secrets. */
  Optional<String> record() {
    return history.state().winner().map(winner -> GameRecord.write(history, notes.get()));
  }

  /** Returns the statistics as SVG once the game is over. Until then, they hold secrets. */
  Optional<String> statistics() {
    return history.state().winner().map(winner -> StatisticsSvg.of(Statistics.of(history)));
  }

  /** Bots discard and answer offers first, but one on turn waits until the person has too. */
  private Optional<Player> botToMove() {
    GameState game = history.state();
    return game.awaited().stream()
        .filter(player -> !player.equals(game.currentPlayer()) || !game.awaited().contains(person))
        .filter(bots::containsKey)
        .findFirst();
  }

  private void apply(Action action) throws IOException {
    Events events = history.state().apply(action, chance);
    History next = history.then(events);
    saver.save(next);
    history = next;
    lastMove = Instant.now();
    announce(events);
  }

  private void announce(Events events) {
    screen.observe(events.seenBy(person), events.state().view(person));
    bots.forEach((player, bot) -> bot.observe(events.seenBy(player), events.state().view(player)));
  }
}
