package io.github.catanengine.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.internal.ruleset.Amendments;
import io.github.catanengine.internal.ruleset.Verb;
import io.github.catanengine.internal.state.Scratch;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.spi.Game;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Whether one action is legal: by its rule, and then by the conditions that variants add. */
public final class Legality {
  private Legality() {}

  public static @Nullable Refusal check(State s, Action action) {
    return check(s, action, Scratch.USUAL_PRICE);
  }

  /** Checks an action at a price. At any but the usual one, turn and phase do not matter. */
  static @Nullable Refusal check(State s, Action action, long price) {
    int seat = s.rules().findSeat(action.player());
    if (seat < 0) {
      return Nonsense.stranger(s, action.player());
    } else if (s.isOver()) {
      return Waiting.refusal(s, seat);
    } else if (Resigning.isOut(s, seat) && price == Scratch.USUAL_PRICE) {
      return Resigning.refusal(action.player());
    }
    Verb<?> verb = s.rules().catalogue.verb(action);
    if (verb == null) {
      return Refusal.of(Refusal.Code.NOT_IN_GAME, Reasons.UNKNOWN_ACTION.with());
    }
    Supplier<Refusal> foreign = Nonsense.checkParts(s, verb, action);
    if (foreign != null) {
      return foreign.get();
    }
    Case c = new Case(s, seat, verb, action, price, /* explains= */ true);
    return judge(c, Rule.of(verb), action) ? null : c.refusal();
  }

  /** Does as {@link #check(State, Action, long)}, but finds no words. */
  static boolean allows(State s, Action action, long price) {
    int seat = s.rules().findSeat(action.player());
    Verb<?> verb = s.rules().catalogue.verb(action);
    return seat >= 0
        && verb != null
        && Nonsense.checkParts(s, verb, action) == null
        && allows(s, seat, Rule.of(verb), action, price);
  }

  /** Returns whether an action with a number is legal. */
  static boolean allows(State s, int seat, Rule<?> rule, Action action, long price) {
    return !s.isOver()
        && judge(new Case(s, seat, rule, action, price, /* explains= */ false), rule, action);
  }

  private static <A extends Action> boolean judge(Case c, Rule<A> rule, Action action) {
    checkArgument(
        !c.isRun() || rule.canBeRun(), "'%s' is only ever a player's to say", rule.codec().name());
    if (!rule.check(c, rule.type().cast(action))) {
      return false;
    }
    List<Amendments.Restriction<?>> added = c.s.rules().hooks.amendments(rule).restrictions();
    for (int i = 0; i < added.size(); i++) {
      Amendments.Restriction<?> restriction = added.get(i);
      Game game = GameReader.of(c.s);
      if (!restriction.allows(game, action) && !c.waives(restriction.rule().hook().code())) {
        return c.refuse(() -> restriction.refusal(game, action));
      }
    }
    return true;
  }
}
