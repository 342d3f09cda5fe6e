package io.github.catanengine.checker;

import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.chance.Outcome;
import java.util.Optional;

/** An action with what chance decided. Without an outcome, the seed decides. */
record Move(Action action, Optional<Outcome> outcome) {
  Move(Action action) {
    this(action, Optional.empty());
  }

  Events applyTo(GameState game) {
    return outcome.isPresent() ? game.apply(action, outcome.get()) : game.apply(action);
  }
}
