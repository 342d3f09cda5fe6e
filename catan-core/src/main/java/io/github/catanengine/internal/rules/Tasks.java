package io.github.catanengine.internal.rules;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.Catalogue;
import io.github.catanengine.internal.ruleset.Sequence;
import io.github.catanengine.internal.ruleset.StepPlan;
import io.github.catanengine.internal.ruleset.Verb;
import io.github.catanengine.internal.state.Agenda;
import io.github.catanengine.internal.state.BoardChanges;
import io.github.catanengine.internal.state.Scratch;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.StepChanges;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Task;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Table;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;

/** The variants' steps that are due: each is done by itself, answered by a player, or skipped. */
final class Tasks {
  private Tasks() {}

  /** Makes a step of the sequence due from those whom it awaits. */
  static void schedule(State s, StepPlan plan) {
    if (plan.awaited == null) {
      StepChanges.schedule(s, plan, s.current());
      return;
    }
    plan.awaited.run(
        code -> {
          List<Player> awaited = code.apply(GameReader.of(s));
          if (!awaited.isEmpty()) {
            StepChanges.schedule(s, awaited.stream().map(one -> Task.of(plan.step, one)).toList());
          }
        });
  }

  /** Does or skips the first step on the agenda, unless it waits. Returns whether it did. */
  static boolean runFirst(State s, Agenda due) {
    StepPlan plan = s.rules().hooks.sequence.plan(due.step());
    if (plan.effect != null) {
      int seat = Seats.firstFrom(due.seats(), s.current());
      take(s, plan, seat, /* declined= */ false, () -> carryOut(s, plan, seat));
      return true;
    }
    for (int left = due.seats(); plan.skips.length > 0 && left != 0; left = Seats.rest(left)) {
      if (isSkipped(s, plan, Seats.first(left))) {
        finish(s, plan, Seats.first(left));
        return true;
      }
    }
    return false;
  }

  /** Skips the step that the game waits in for a seat with no answer. Returns whether it did. */
  static boolean skipUnanswerable(State s, Agenda due) {
    StepPlan plan = s.rules().hooks.sequence.plan(due.step());
    for (int left = due.seats(); left != 0; left = Seats.rest(left)) {
      if (!hasAnswer(s, plan, Seats.first(left))) {
        finish(s, plan, Seats.first(left));
        return true;
      }
    }
    return false;
  }

  /** Returns whether a seat has an answer to a step among those that variants have given it. */
  static boolean hasAnswer(State s, StepPlan plan, int seat) {
    Catalogue catalogue = s.rules().catalogue;
    for (Verb<?> verb : plan.answers) {
      if (catalogue.first(verb) == catalogue.end(verb)
          || LegalMoves.atAnyTime(s, seat, Rule.of(verb)).size() > 0) {
        return true;
      }
    }
    return false;
  }

  /** Finishes a step for a seat, and then has an effect that can still ask what the step was. */
  static void take(State s, StepPlan plan, int seat, boolean declined, Runnable effect) {
    Scratch notes = s.scratch();
    notes.task = plan.isBase() ? null : s.agenda();
    try {
      if (plan.number == Sequence.FREE_ROAD) {
        BoardChanges.setFreeRoads(s, declined ? 0 : s.freeRoads() - 1);
      } else {
        StepChanges.finish(s, plan, seat);
      }
      effect.run();
    } finally {
      notes.task = null;
    }
    release(s, plan);
  }

  static void finish(State s, StepPlan plan, int seat) {
    StepChanges.finish(s, plan, seat);
    release(s, plan);
  }

  private static void release(State s, StepPlan plan) {
    if (plan.holdsAwards) {
      Awards.reviewAll(s);
    }
  }

  /** Has a step do what it does by itself, as far as variants let it. */
  static void carryOut(State s, StepPlan plan, int seat) {
    if (plan.skips.length + plan.replacements.length == 0) {
      does(s, plan, seat);
    } else if (!isSkipped(s, plan, seat)) {
      unlessReplaced(s, plan, () -> does(s, plan, seat));
    }
  }

  private static void does(State s, StepPlan plan, int seat) {
    try (OpenTable table = new OpenTable(s)) {
      requireNonNull(plan.effect).run(code -> code.accept(table, s.player(seat)));
    }
  }

  static boolean isSkipped(State s, StepPlan plan, int seat) {
    for (Authored<BiPredicate<Game, Player>> skip : plan.skips) {
      if (skip.test(code -> code.test(GameReader.of(s), s.player(seat)))) {
        return true;
      }
    }
    return false;
  }

  /** Hands what usually happens in a step to its replacements, and returns whether it was run. */
  @CanIgnoreReturnValue
  static boolean unlessReplaced(State s, StepPlan plan, Runnable usual) {
    boolean[] ran = {false};
    Runnable effect =
        () -> {
          ran[0] = true;
          usual.run();
        };
    for (Authored<BiConsumer<Table, Runnable>> replacement : plan.replacements) {
      Runnable inner = effect;
      effect =
          () ->
              OpenTable.offer(
                  s, inner, (table, once) -> replacement.run(code -> code.accept(table, once)));
    }
    effect.run();
    return ran[0];
  }
}
