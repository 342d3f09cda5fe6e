package io.github.catanengine.internal.rules;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.events.Event;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.state.Journal;
import io.github.catanengine.internal.state.State;

/** Tells variants what has happened, and puts right what their changes leave dangling. */
final class Reactions {
  private Reactions() {}

  static boolean arePending(State s) {
    Journal journal = s.journal();
    return journal != null && journal.hasNews(s.rules().hooks);
  }

  static void run(State s) {
    do {
      if (arePending(s)) {
        tell(s, requireNonNull(s.journal()));
      }
      Awards.reviewAdded(s);
      Sevens.forgiveUnpayable(s);
      PlayerTrading.closeStale(s);
    } while (arePending(s));
  }

  private static void tell(State s, Journal journal) {
    try (OpenTable table = new OpenTable(s)) {
      while (journal.hasNews(s.rules().hooks)) {
        Event event = journal.takeNews();
        for (Hooks.Reaction<?> reaction : s.rules().hooks.reactions) {
          reaction.hear(table, event);
        }
      }
    }
  }
}
