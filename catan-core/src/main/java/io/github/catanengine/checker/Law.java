package io.github.catanengine.checker;

import io.github.catanengine.internal.text.Words;

/** Something that must hold in every game, whatever its variants. Later releases may add laws. */
public enum Law {
  /** Cards and pieces are conserved, and no count is negative. */
  CONSERVATION,
  /** The legal list holds exactly the listable actions that {@code check} allows, each once. */
  LEGAL_LIST,
  /** Until somebody wins, the first awaited player has a listed action. */
  NOBODY_STUCK,
  /** No more than the allowed share of games reaches the step cap. */
  STEP_CAP,
  /** The same seed and the same actions give the same game. */
  DETERMINISM,
  /** A variant's state never changes in place, and its state, actions and events are values. */
  IMMUTABILITY,
  /** An action's events, folded over the state before it, give the state after it. */
  FOLDING,
  /** Probabilities sum to 1, and outcomes are of the kind that their action declares. */
  PROBABILITIES,
  /** A game that is written as a record reads back as the same game. */
  RECORDS,
  /** A playout lists the same moves and reaches the same states. */
  PLAYOUT,
  /** A view agrees with the game, and nothing that a viewer gets gives a secret away. */
  VIEWS,
  /** A game sampled from a view gives that view back, and can be played on. */
  SAMPLING,
  /** Configurations, actions, events, views and snapshots read back from JSON as they were. */
  JSON,
  /** The action index is the same for every seed. */
  ACTION_INDEX,
  /** The author's own invariants hold. */
  INVARIANT,
  /** A variant throws nothing, and attempts nothing that the table refuses. */
  NO_EXCEPTION,
  /**
   * Random play and default actions end a turn, and no action that can be repeated for ever crowds
   * out the rest.
   */
  TURNS_END,
  /** Every call of a variant's code returns. */
  HOOKS_RETURN;

  /** Returns the name as reports spell it: {@code legal-list}. */
  @Override
  public String toString() {
    return Words.of(this);
  }
}
