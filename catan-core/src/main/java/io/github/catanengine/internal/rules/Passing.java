package io.github.catanengine.internal.rules;

import io.github.catanengine.internal.ruleset.Catalogue;
import io.github.catanengine.internal.state.Agenda;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.State;

/** Which move comes nearest to a pass. Records depend on it, through {@link EmptySeats}. */
public final class Passing {
  private Passing() {}

  /**
   * Returns the first of these that a list has: declining an offer, rolling or ending, turning down
   * the step that is due, and the move with the fewest fields. Of equals it takes the last, as a
   * pass is usually declared after what it passes on.
   */
  public static int quietest(State s, Moves moves) {
    int best = moves.get(0);
    for (int i = 1; i < moves.size(); i++) {
      best = loudness(s, moves.get(i)) <= loudness(s, best) ? moves.get(i) : best;
    }
    return best;
  }

  private static int loudness(State s, int move) {
    Rule<?> rule = Rule.of(s.rules().catalogue.verb(move));
    Agenda due = s.agenda();
    if (rule.equals(PlayerTrading.DECLINE)) {
      return -2;
    } else if (move == Catalogue.ROLL || move == Catalogue.END) {
      return -1;
    } else if (due != null
        && !due.isInterruption()
        && rule.declines(s.rules().hooks.sequence.plan(due.step()).step)) {
      return 0;
    }
    return rule.codec().fields().size();
  }
}
