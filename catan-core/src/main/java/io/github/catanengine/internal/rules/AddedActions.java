package io.github.catanengine.internal.rules;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.internal.ruleset.AddedAction;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Requirement;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The actions that variants add. */
final class AddedActions {
  private AddedActions() {}

  static void list(State s, int seat, Moves out) {
    for (AddedAction<?> added : s.rules().hooks.actions) {
      if (isTimely(s, seat, added)) {
        list(GameReader.of(s), seat, added, out);
      }
    }
  }

  private static <A extends Action> void list(
      Game game, int seat, AddedAction<A> added, Moves out) {
    ImmutableList<A> forms = added.forms(seat);
    for (int i = 0; i < forms.size(); i++) {
      A form = forms.get(i);
      out.addIf(
          added.unmet(game, form) == null && canHappen(game, added, form), added.firstMove() + i);
    }
  }

  /** Returns, in words, the added verbs of the current phase. */
  static String verbsNow(State s) {
    return Words.list(
        Arrays.stream(s.rules().hooks.actions)
            .filter(added -> added.isAllowedDuring(s.phase()))
            .map(added -> added.codec().name())
            .toList());
  }

  private static boolean isTimely(State s, int seat, AddedAction<?> added) {
    return added.isAllowedDuring(s.phase())
        && (added.isByAnyone() || Seats.has(Turns.principals(s), seat));
  }

  private static <A extends Action> boolean canHappen(Game game, AddedAction<A> added, A action) {
    return !added.hasChance() || !added.odds(game, action).isEmpty();
  }

  static <A extends Action> @Nullable Refusal check(
      State s, int seat, AddedAction<A> added, Action action) {
    if (!isTimely(s, seat, added)) {
      return Turns.waiting(s, seat);
    }
    Game game = GameReader.of(s);
    A own = added.codec().type().cast(action);
    Requirement<A> unmet = added.unmet(game, own);
    if (unmet != null) {
      return unmet.refusal(game, own);
    }
    return canHappen(game, added, own)
        ? null
        : Refusal.of(Refusal.Code.NOT_ALLOWED, "there is nothing to draw");
  }

  static <A extends Action> Odds odds(State s, AddedAction<A> added, Action action) {
    return added.odds(GameReader.of(s), added.codec().type().cast(action));
  }

  /** Counts and carries out an action, with the odds that it had before anything changed. */
  static <A extends Action> void perform(State s, int seat, AddedAction<A> added, Action action) {
    A own = added.codec().type().cast(action);
    Odds odds = added.odds(GameReader.of(s), own);
    TurnChanges.countAction(s, seat);
    PlayerTrading.stopHaggling(s, seat);
    try (OpenTable table = new OpenTable(s)) {
      if (added.hasChance()) {
        added.apply(table, own, odds.outcomeAt(TurnChanges.draw(s, odds.totalWeight())));
      } else {
        added.apply(table, own);
      }
    }
    Reactions.run(s);
  }
}
