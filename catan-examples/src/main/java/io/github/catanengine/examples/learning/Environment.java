package io.github.catanengine.examples.learning;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import io.github.catanengine.ActionIndex;
import io.github.catanengine.GameState;
import io.github.catanengine.ObservationIndex;
import io.github.catanengine.PlayerView;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import java.util.SplittableRandom;

/**
 * Many games that a learner steps together, through {@link Buffers}. Not safe for use by several
 * threads.
 *
 * <p>Actions are numbers of the {@linkplain ActionIndex#relative relative index}. The step after a
 * game's end ignores its action, and deals the next game.
 */
public final class Environment implements AutoCloseable {
  private static final int MOST_DEALS = 100;

  private final Terms terms;
  private final int seats;
  private final ObservationIndex observations;
  private final ActionIndex actions;
  private final Buffers buffers;
  private final byte[] emptyMask;
  private final SplittableRandom[] generators;
  private final Episode[] episodes;

  /** False before the first reset, and after a bot or a variant has broken off a step. */
  private boolean ready;

  /** Makes room for some games. */
  public Environment(Terms terms, int games) {
    checkArgument(games > 0, "there must be at least one game, not %s", games);
    this.terms = terms;
    seats = terms.config().players().size();
    observations = ObservationIndex.of(terms.config());
    actions = ActionIndex.relative(terms.config());
    buffers = Buffers.allocate(games, observations.size(), actions.size(), seats);
    emptyMask = new byte[actions.size()];
    generators = new SplittableRandom[games];
    episodes = new Episode[games];
  }

  /** Returns what the observations mean. */
  public ObservationIndex observationIndex() {
    return observations;
  }

  /** Returns what the actions and the masks mean. */
  public ActionIndex actionIndex() {
    return actions;
  }

  /** Returns the buffers, which each reset and step overwrites. */
  public Buffers buffers() {
    return buffers;
  }

  /** Returns what the learner knows of one of the games. */
  public PlayerView view(int game) {
    checkState(ready, "the environment needs a reset");
    GameState state = episodes[game].game().state();
    return state.view(episodes[game].learner());
  }

  /** Deals all games anew. The seed fixes them and all that follow. */
  public void reset(long seed) {
    ready = false;
    SplittableRandom random = new SplittableRandom(seed);
    for (int game = 0; game < episodes.length; game++) {
      generators[game] = random.split();
      deal(game);
      report(game, 0, /* ignored= */ false);
    }
    ready = true;
  }

  /**
   * Takes each game's action, and lets the bots play until the learner has to move again.
   *
   * @param strict whether an action that is not legal is an error, rather than ignored
   * @throws IllegalArgumentException for such an error, or a number that is no action; no game has
   *     then changed
   */
  public void step(boolean strict) {
    checkState(ready, "the environment needs a reset");
    for (int game = 0; game < episodes.length; game++) {
      check(game, buffers.actions().get(game), strict);
    }
    ready = false;
    for (int game = 0; game < episodes.length; game++) {
      step(game, buffers.actions().get(game));
    }
    ready = true;
  }

  private void step(int game, int number) {
    Episode episode = episodes[game];
    int move = actions.move(episode.learner(), number);
    if (episode.hasEnded()) {
      deal(game);
      report(game, 0, /* ignored= */ false);
    } else if (episode.allows(move)) {
      report(game, episode.step(move), /* ignored= */ false);
    } else {
      episode.idle();
      report(game, 0, /* ignored= */ true);
    }
  }

  private void check(int game, int number, boolean strict) {
    checkArgument(
        number >= 0 && number < emptyMask.length,
        "actions are from 0 to %s, not %s",
        emptyMask.length - 1,
        number);
    Episode episode = episodes[game];
    if (strict && !episode.hasEnded() && !episode.allows(actions.move(episode.learner(), number))) {
      Action action = actions.action(episode.learner(), number);
      throw new IllegalArgumentException(
          "game %s: action %s, '%s', is not legal: %s"
              .formatted(
                  game,
                  number,
                  episode.game().describe(action),
                  episode.game().check(action).orElseThrow().message()));
    }
  }

  private void deal(int game) {
    for (int deals = 0; deals < MOST_DEALS; deals++) {
      close(game);
      episodes[game] = new Episode(terms, generators[game]);
      episodes[game].letOpponentsMove();
      if (!episodes[game].hasEnded()) {
        return;
      }
    }
    throw new IllegalStateException("these games end before the learner's first move");
  }

  private void report(int game, int reward, boolean ignored) {
    Episode episode = episodes[game];
    Playout playout = episode.game();
    observations.write(
        playout, episode.learner(), buffers.observations().position(game * observations.size()));
    mask(episode, game * emptyMask.length);
    buffers.rewards().put(game, reward);
    buffers.terminated().put(game, flag(playout.isOver()));
    buffers.truncated().put(game, flag(episode.isTruncated()));
    buffers.seats().put(game, episode.learner().seat());
    buffers.ignored().put(game, flag(ignored));
    for (Player player : terms.config().players()) {
      boolean won = playout.isOver() && playout.winners().contains(player);
      buffers.winners().put(game * seats + player.seat(), flag(won));
    }
  }

  /** An ended game allows action 0 if nothing else, so that a policy can sample from every mask. */
  private void mask(Episode episode, int row) {
    buffers.masks().put(row, emptyMask);
    if (episode.moves() == 0) {
      buffers.masks().put(row, flag(true));
    }
    for (int i = 0; i < episode.moves(); i++) {
      int number = actions.indexOfMove(episode.learner(), episode.game().move(i));
      buffers.masks().put(row + number, flag(true));
    }
  }

  /** Lets the bots go, which ends those that are programs. A reset starts anew. */
  @Override
  public void close() {
    ready = false;
    for (int game = 0; game < episodes.length; game++) {
      close(game);
    }
  }

  private void close(int game) {
    if (episodes[game] != null) {
      episodes[game].close();
    }
  }

  private static byte flag(boolean value) {
    return (byte) (value ? 1 : 0);
  }
}
