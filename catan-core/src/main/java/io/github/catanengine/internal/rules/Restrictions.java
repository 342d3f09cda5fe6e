package io.github.catanengine.internal.rules;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.State;
import org.jspecify.annotations.Nullable;

/** The conditions that variants add to actions which are legal otherwise. */
final class Restrictions {
  private Restrictions() {}

  static void filter(State s, int seat, Moves moves) {
    if (s.rules().hooks.restrictions.length > 0) {
      moves.retain(move -> allow(s, seat, move));
    }
  }

  static boolean allow(State s, int seat, int move) {
    for (Hooks.Restriction<?> restriction : s.rules().hooks.restrictions) {
      if (!restriction.allows(GameReader.of(s), s.rules().action(seat, move))) {
        return false;
      }
    }
    return true;
  }

  static @Nullable Refusal check(State s, Action action) {
    for (Hooks.Restriction<?> restriction : s.rules().hooks.restrictions) {
      if (!restriction.allows(GameReader.of(s), action)) {
        return restriction.refusal(GameReader.of(s), action);
      }
    }
    return null;
  }
}
