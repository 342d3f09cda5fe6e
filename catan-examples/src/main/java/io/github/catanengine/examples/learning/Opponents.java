package io.github.catanengine.examples.learning;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import io.github.catanengine.bots.Bot;
import io.github.catanengine.bots.BotFault;
import io.github.catanengine.bots.Entrant;
import io.github.catanengine.bots.Referee;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/** The bots of one game. Every move goes through them, so that they can follow it. */
interface Opponents {
  /** Makes the move of the bot that is the game's actor. */
  void move(Playout game);

  /** Makes a legal move of the learner's. */
  void apply(Playout game, int move);

  /** Tells the bots that they are no longer needed. */
  default void leave() {}

  /** Returns the bots of the seats that have an entrant. */
  static Opponents of(
      GameState start, List<Optional<Entrant>> seated, Referee referee, SplittableRandom random) {
    for (Optional<Entrant> seat : seated) {
      if (seat.isPresent() && !seat.get().isRandom()) {
        return new Watching(start, seated, referee, random);
      }
    }
    return new Blind(random);
  }

  /** Random players, who need no views and no events. */
  record Blind(SplittableRandom random) implements Opponents {
    @Override
    public void move(Playout game) {
      int moves = game.listMoves();
      checkState(moves > 0, "%s has no legal action", game.actor());
      game.apply(game.move(random.nextInt(moves)));
    }

    @Override
    public void apply(Playout game, int move) {
      game.apply(move);
    }
  }

  /** Any bots. They get their views and events from an immutable game, which the playout copies. */
  final class Watching implements Opponents {
    private final Map<Player, Bot> bots = new LinkedHashMap<>();
    private final List<BotFault> faults = new ArrayList<>();
    private GameState state;

    Watching(
        GameState start, List<Optional<Entrant>> seated, Referee referee, SplittableRandom random) {
      state = start;
      for (Player player : start.players()) {
        seated
            .get(player.seat())
            .ifPresent(
                bot -> bots.put(player, referee.seat(bot, player, random.split(), faults::add)));
      }
    }

    @Override
    public void move(Playout game) {
      apply(game, requireNonNull(bots.get(game.actor())).choose(state.view(game.actor())));
    }

    @Override
    public void apply(Playout game, int move) {
      apply(game, game.action(move));
    }

    /** A fault is an error: a learner that played on would learn to beat a broken bot. */
    private void apply(Playout game, Action action) {
      Events events = state.apply(action);
      state = events.state();
      game.reset(state);
      bots.forEach((player, bot) -> bot.observe(events.seenBy(player), state.view(player)));
      if (!faults.isEmpty()) {
        throw new IllegalStateException(
            faults.get(0).toString(), faults.get(0).cause().orElse(null));
      }
    }

    @Override
    public void leave() {
      bots.values().forEach(Bot::leaveTable);
    }
  }
}
