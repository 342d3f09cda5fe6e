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
import io.github.catanengine.record.GameRecord;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * Runs one game for a person and some bots. Nothing else holds the state: every seat gets only its
 * own view and the events as it saw them. Not safe for several threads.
 */
public final class Host {
  private static final Refusal.Code STALE = Refusal.Code.named("stale");

  private final Player person;
  private final Map<Player, Bot> bots = new LinkedHashMap<>();
  private final RandomGenerator chance;
  private final Screen screen = new Screen();
  private History history;

  /**
   * Seats a person, and a bot in every other seat.
   *
   * @param chance decides every roll, draw and theft
   */
  public Host(GameState start, Player person, Function<Player, Bot> bot, RandomGenerator chance) {
    this.history = History.of(start);
    this.person = person;
    this.chance = chance;
    for (Player player : start.players()) {
      if (!player.equals(person)) {
        bots.put(player, bot.apply(player));
      }
    }
  }

  PlayerView view() {
    return history.state().view(person);
  }

  /** Returns all that the person's page shows, as JSON. */
  String screen() {
    return screen.json(view(), botToMove().isPresent());
  }

  /** Applies an action that the person chose at some version of the game, or refuses it. */
  void act(int version, Action action) {
    checkCurrent(version);
    // The view refuses other players' actions, whose refusals would give their cards away.
    Optional<Refusal> refusal = view().check(action);
    if (refusal.isPresent()) {
      throw new RefusedException(refusal.get());
    }
    apply(action);
  }

  /** Lets a bot take one action, if the game waits for one. The page sets the pace. */
  void advance(int version) {
    checkCurrent(version);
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
    return history.state().winner().map(winner -> GameRecord.write(history));
  }

  private void checkCurrent(int version) {
    if (version != history.state().version()) {
      throw new RefusedException(Refusal.of(STALE, "the game has moved on, so look again"));
    }
  }

  /** Bots discard and answer offers first, but one on turn waits until the person has too. */
  private Optional<Player> botToMove() {
    GameState game = history.state();
    return game.awaited().stream()
        .filter(player -> !player.equals(game.currentPlayer()) || !game.awaited().contains(person))
        .filter(bots::containsKey)
        .findFirst();
  }

  private void apply(Action action) {
    Events events = history.state().apply(action, chance);
    history = history.then(events);
    screen.observe(events.seenBy(person), view());
    bots.forEach((player, bot) -> bot.observe(events.seenBy(player), events.state().view(player)));
  }
}
