package io.github.catanengine.checker;

import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.PlayerView;
import io.github.catanengine.actions.Action;
import io.github.catanengine.internal.random.SeededRandom;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A copy of a game whose variants are {@linkplain Wiretap tapped}, so that the laws are checked on
 * variants that nothing has touched. It takes each step first, and so meets a hang under the hook's
 * name. Whatever else goes wrong is for the true game to find.
 */
final class Shadow {
  /** Stands for a game whose hooks are not counted. */
  static final Shadow NONE = new Shadow(Optional.empty());

  /** Hooks that only views ask get their turn after this many steps. */
  private static final int VIEW_INTERVAL = 16;

  private Optional<GameState> game;

  private Shadow(Optional<GameState> game) {
    this.game = game;
  }

  /** Starts the shadow of the game that a function makes of a configuration. */
  static Shadow of(Wiretap tap, GameConfig config, Function<GameConfig, GameState> start) {
    Shadow shadow = new Shadow(Violation.attempt(() -> start.apply(tap.tap(config))));
    shadow.advance(Shadow::ask);
    return shadow;
  }

  Shadow copy() {
    return new Shadow(game);
  }

  /** Returns whether it is where the true game is, so that all hooks have been counted. */
  boolean keptUpWith(GameState truth) {
    return game.equals(Optional.of(truth));
  }

  void probe(Action action) {
    advance(
        state -> {
          state.check(action);
          return state;
        });
  }

  void step(Move move) {
    advance(
        state -> {
          Events step = move.applyTo(state);
          step.seenByOnlooker();
          return ask(step.state());
        });
  }

  private static GameState ask(GameState state) {
    state.legalActions();
    if (state.version() % VIEW_INTERVAL == 0) {
      PlayerView view = state.view(state.currentPlayer());
      view.marks();
      view.artwork();
      view.sample(SeededRandom.of(state.version(), "shadow"));
    }
    return state;
  }

  private void advance(UnaryOperator<GameState> change) {
    if (game.isPresent()) {
      game = Violation.attempt(() -> change.apply(game.orElseThrow()));
    }
  }
}
