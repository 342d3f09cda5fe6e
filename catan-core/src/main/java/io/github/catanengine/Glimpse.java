package io.github.catanengine;

import io.github.catanengine.internal.ruleset.AddedState;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.StateKey;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Answers as a player's view would, without the cost of dealing a stand-in. It is for a state with
 * nothing face down, for one thread, and only until the state changes.
 */
final class Glimpse extends ReadablePublicGame {
  private final State state;
  private final Player viewer;
  private final @Nullable Object[] seenStates;

  Glimpse(State state, Player viewer) {
    this.state = state;
    this.viewer = viewer;
    this.seenStates = new Object[state.variantStates().length];
  }

  @Override
  State packed() {
    return state;
  }

  @Override
  @SuppressWarnings("unchecked") // A redactor keeps the type of its state.
  public <S> S state(StateKey<S> key) {
    AddedState<S> added = state.rules().hooks.state(key);
    Object seen = seenStates[added.slot()];
    if (seen == null) {
      seen = added.redact(state.variantStates(), Optional.of(viewer));
      seenStates[added.slot()] = seen;
    }
    return (S) seen;
  }
}
