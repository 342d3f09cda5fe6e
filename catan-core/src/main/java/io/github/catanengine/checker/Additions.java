package io.github.catanengine.checker;

import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.ruleset.Declaration;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Verb;
import io.github.catanengine.internal.state.Secrets;
import io.github.catanengine.internal.state.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the variants add to one game, as far as the exported API does not tell. */
record Additions(Ruleset rules) {
  List<String> verbs() {
    return rules.catalogue.addedVerbs().stream()
        .filter(added -> !added.isAbsent())
        .map(added -> added.codec().name())
        .toList();
  }

  List<String> events() {
    return rules.hooks.events.added().stream().map(added -> added.codec().name()).toList();
  }

  /** Returns an action's verb, unless it is the base game's. */
  Optional<String> verbOf(Action action) {
    Verb<?> added = rules.added(action);
    return added == null ? Optional.empty() : Optional.of(added.codec().name());
  }

  /** Returns the names of the variants' events in a step. */
  List<String> eventsIn(Events step) {
    List<String> names = new ArrayList<>();
    for (Event event : step) {
      Declaration<? extends Event> added = rules.added(event);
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
