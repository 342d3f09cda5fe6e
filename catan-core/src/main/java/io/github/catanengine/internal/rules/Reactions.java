package io.github.catanengine.internal.rules;

import io.github.catanengine.events.Event;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.state.State;

/** Tells variants what has happened, and puts right what their changes leave dangling. */
final class Reactions {
  private Reactions() {}

  static boolean areDue(State s) {
    return s.hasNews() || s.rules().addsAwards;
  }

  static void run(State s) {
    do {
      if (s.hasNews()) {
        tell(s);
      }
      Awards.reviewAdded(s);
      if ((s.debtors() | s.offerers()) != 0) {
        Sevens.forgiveUnpayable(s);
        PlayerTrading.closeStale(s);
      }
    } while (s.hasNews());
  }

  private static void tell(State s) {
    try (OpenTable table = new OpenTable(s)) {
      for (Event event = s.takeNews(); event != null; event = s.takeNews()) {
        for (Hooks.Reaction<?> reaction : s.rules().hooks.reactions) {
          reaction.hear(table, event);
        }
      }
    }
  }
}
