package io.github.catanengine.bots;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.hash.Hashing;
import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.PlayerView;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.VariantFault;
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
  History playInFull() {
    List<Bot> bots = new ArrayList<>();
    for (Player player : history.state().players()) {
      bots.add(ask(player, () -> entrantOf(player).newBot(generators[player.seat()])));
    }
    try {
      while (history.state().winner().isEmpty() && terms.isWithinLimits(history.state())) {
        Player actor = history.state().awaited().get(0);
        Events step = history.state().apply(choice(actor, bots.get(actor.seat())));
        history = history.then(step);
        step.state().players().forEach(player -> tell(player, bots.get(player.seat()), step));
      }
    } catch (BotException e) {
      throw e;
    } catch (RuntimeException e) {
      throw broken(e);
    }
    return history;
  }

  private Action choice(Player player, Bot bot) {
    PlayerView view = history.state().view(player);
    checkState(!view.legalActions().isEmpty(), "%s has no legal action", player);
    Action action =
        ask(player, () -> Optional.ofNullable(bot.choose(view)))
            .orElseThrow(() -> blame(player, "chose no action"));
    Optional<Refusal> refusal = view.check(action);
    if (refusal.isPresent()) {
      throw blame(player, "chose '" + view.describe(action) + "', but " + refusal.get().message());
    }
    return action;
  }

  private void tell(Player player, Bot bot, Events step) {
    if (!entrantOf(player).isRandom()) {
      List<Event> seen = step.seenBy(player);
      PlayerView view = step.state().view(player);
      Bot unused =
          ask(
              player,
              () -> {
                bot.observe(seen, view);
                return bot;
              });
    }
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
      BotException failure = blame(player, "threw " + e);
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

  private IllegalStateException broken(RuntimeException cause) {
    return new IllegalStateException("game " + number + " cannot go on: " + cause, cause);
  }
}
