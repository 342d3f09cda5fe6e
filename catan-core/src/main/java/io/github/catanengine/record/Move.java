package io.github.catanengine.record;

import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.text.Reserved;
import java.util.Optional;

/** What an action's line says: the action, and its outcome if that is written. */
record Move(Action action, Optional<Outcome> outcome) {
  /**
   * Returns the move that is meant in a state. A variant's deck may have a card named "wood", so
   * only the odds tell whether that word stands for lumber.
   */
  Move in(GameState state) {
    if (outcome.isEmpty()) {
      return this;
    }
    String resource = Reserved.ALIASES.get(outcome.get().toString());
    return resource == null || state.check(action, outcome.get()).isEmpty()
        ? this
        : new Move(action, Optional.of(Outcome.named(resource)));
  }
}
