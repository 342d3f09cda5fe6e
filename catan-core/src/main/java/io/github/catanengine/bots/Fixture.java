package io.github.catanengine.bots;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.hash.Hashing;
import com.google.common.io.Closer;
import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.PlayerView;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.VariantFault;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** One game of a tournament, to be played once. */
final class Fixture {
  private static final int THE_GAME = -1;

  private final Terms terms;
  private final long number;
  private final RandomGenerator[] generators;
  private final List<BotFault> faults = new ArrayList<>();
  private History history;

  Fixture(Terms terms, long number) {
    this.terms = terms;
    this.number = number;
    generators = new RandomGenerator[terms.seats()];
    Arrays.setAll(generators, seat -> SeededRandom.of(seedOf(seat), "bot"));
    history = History.of(GameState.start(terms.config().withSeed(seedOf(THE_GAME))));
  }

  /** A generator's seed can be worked out from its numbers, so seeds go through a one-way hash. */
  private long seedOf(int seat) {
    return Hashing.sha256()
        .newHasher()
        .putLong(terms.config().seed().orElseThrow())
        .putLong(number)
        .putInt(seat)
        .hash()
        .asLong();
  }

  /** Makes the choices of {@link Entrant#random} in every seat, with no views and no events. */
  Playout playAtRandom() {
    Playout game = history.state().playout();
    try {
      while (!game.isOver() && terms.isWithinLimits(game)) {
        int moves = game.listMoves();
        checkState(moves > 0, "%s has no legal action", game.actor());
        game.apply(game.move(generators[game.actor().seat()].nextInt(moves)));
      }
    } catch (RuntimeException e) {
      throw broken(e);
    }
    return game;
  }

  /** Lets the bots play, each with its own views and events. */
  GameReport playInFull() {
    try (Closer table = Closer.create()) {
      List<Bot> bots = new ArrayList<>();
      for (Player player : history.state().players()) {
        Bot bot = seat(player);
        table.register(() -> run(player, bot::leaveTable));
        bots.add(bot);
      }
      play(bots);
    } catch (BotException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw broken(e);
    }
    return GameReport.of(number, terms.seating(number), history, faults);
  }

  private Bot seat(Player player) {
    Entrant entrant = entrantOf(player);
    RandomGenerator random = generators[player.seat()];
    Referee referee = terms.referee();
    return referee == null
        ? ask(player, () -> entrant.newBot(random))
        : referee.seat(entrant, player, random, faults::add);
  }

  private void play(List<Bot> bots) {
    while (history.state().winner().isEmpty() && terms.isWithinLimits(history.state())) {
      Player actor = history.state().awaited().get(0);
      Events step = history.state().apply(choice(actor, bots.get(actor.seat())));
      history = history.then(step);
      step.state().players().forEach(player -> tell(player, bots.get(player.seat()), step));
    }
  }

  private Action choice(Player player, Bot bot) {
    PlayerView view = history.state().view(player);
    checkState(!view.legalActions().isEmpty(), "%s has no legal action", player);
    Optional<Action> action = ask(player, () -> Optional.ofNullable(bot.choose(view)));
    Optional<String> objection = RefereedBot.objection(action.orElse(null), view);
    if (objection.isPresent()) {
      throw blame(player, objection.get());
    }
    return action.orElseThrow();
  }

  private void tell(Player player, Bot bot, Events step) {
    if (!entrantOf(player).isRandom()) {
      List<Event> seen = step.seenBy(player);
      PlayerView view = step.state().view(player);
      run(player, () -> bot.observe(seen, view));
    }
  }

  private void run(Player player, Runnable call) {
    Runnable unused =
        ask(
            player,
            () -> {
              call.run();
              return call;
            });
  }

  /**
   * Runs a bot's own code. Other languages can throw checked exceptions from it too. A variant that
   * fails while the bot looks ahead is not the bot's fault.
   */
  private <T> T ask(Player player, Supplier<T> call) {
    try {
      return call.get();
    } catch (Exception | AssertionError | StackOverflowError | LinkageError e) {
      if (VariantFault.in(e).isPresent()) {
        throw e;
      }
      BotException failure = blame(player, RefereedBot.deed(e));
      failure.initCause(e);
      throw failure;
    }
  }

  private Entrant entrantOf(Player player) {
    return terms.entrants().get(terms.entrantAt(player.seat(), number));
  }

  private BotException blame(Player player, String deed) {
    return new BotException(number, entrantOf(player).name(), player, deed, history);
  }

  private IllegalStateException broken(Exception cause) {
    return new IllegalStateException("game " + number + " cannot go on: " + cause, cause);
  }
}
