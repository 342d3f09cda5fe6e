package io.github.catanengine.checker;

import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.ruleset.AddedAction;
import io.github.catanengine.internal.ruleset.AddedEvent;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.Secrets;
import io.github.catanengine.internal.state.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What the variants add to one game, as far as the exported API does not tell. */
record Additions(Ruleset rules) {
  List<String> verbs() {
    return Arrays.stream(rules.hooks.actions).map(added -> added.codec().name()).toList();
  }

  List<String> events() {
    return Arrays.stream(rules.hooks.events).map(added -> added.codec().name()).toList();
  }

  /** Returns an action's verb, unless it is the base game's. */
  Optional<String> verbOf(Action action) {
    AddedAction<?> added = rules.hooks.ruleOf(action);
    return added == null ? Optional.empty() : Optional.of(added.codec().name());
  }

  /** Returns the names of the variants' events in a step. */
  List<String> eventsIn(Events step) {
    List<String> names = new ArrayList<>();
    for (Event event : step) {
      AddedEvent<?> added = rules.hooks.ruleOf(event);
      if (added != null) {
        names.add(added.codec().name());
      }
    }
    return names;
  }

  /** Returns one game with the variants' states of another. */
  static GameState withVariantStates(GameState game, GameState other) {
    State mixed = State.copyOf(Internals.stateOf(game));
    Secrets.setVariantStates(mixed, Internals.stateOf(other).variantStates());
    return Internals.game(mixed);
  }
}
