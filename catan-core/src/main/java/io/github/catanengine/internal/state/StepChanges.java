package io.github.catanengine.internal.state;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import io.github.catanengine.events.SequenceHeld;
import io.github.catanengine.events.StepFinished;
import io.github.catanengine.events.StepsScheduled;
import io.github.catanengine.events.TurnInterrupted;
import io.github.catanengine.events.TurnResumed;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Sequence;
import io.github.catanengine.internal.ruleset.StepPlan;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Task;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The operations on what holds up a turn: steps, interruptions and the sequence. */
public final class StepChanges {
  private static final int MOST_ENTRIES = 1000;

  static final EventType.Family EVENTS = new EventType.Family();

  private static final EventType<StepsScheduled> SCHEDULED =
      EVENTS.add(StepsScheduled.class, (s, e) -> schedule(s, e.tasks()));
  private static final EventType<StepFinished> FINISHED =
      EVENTS.add(
          StepFinished.class,
          (s, e) -> finish(s, s.rules.hooks.sequence.plan(e.step()), s.rules.seatOf(e.player())));
  private static final EventType<SequenceHeld> HELD =
      EVENTS.add(SequenceHeld.class, StepChanges::hold);
  private static final EventType<TurnInterrupted> INTERRUPTED =
      EVENTS.add(TurnInterrupted.class, (s, e) -> interrupt(s, e.phase(), e.awaited()));
  private static final EventType<TurnResumed> RESUMED =
      EVENTS.add(TurnResumed.class, (s, e) -> resume(s, e.phase()));

  private StepChanges() {}

  /** Puts steps ahead of all that is owed, if they are the variants' own. */
  public static void schedule(State s, List<Task> tasks) {
    Ruleset rules = s.rules;
    Agenda agenda = s.agenda;
    for (int i = tasks.size() - 1; i >= 0; i--) {
      Task task = tasks.get(i);
      StepPlan plan = rules.hooks.sequence.plan(task.step());
      int seats = Seats.of(rules, task.players());
      checkArgument(!plan.isBase(), "only a variant's own step is scheduled, not %s", plan.step);
      checkArgument(seats != 0, "%s must await somebody", plan.step);
      int place = task.place().isEmpty() ? State.NONE : rules.places.numberOf(task.place().get());
      agenda = new Agenda(plan.number, plan.phase, seats, place, task.number(), agenda);
    }
    int entries = 0;
    for (Agenda entry = agenda; entry != null; entry = entry.rest()) {
      checkArgument(++entries <= MOST_ENTRIES, "more than %s steps would be due", MOST_ENTRIES);
    }
    s.agenda = agenda;
    if (s.hears(SCHEDULED) && !tasks.isEmpty()) {
      s.log(SCHEDULED, StepsScheduled.of(tasks));
    }
  }

  /** Puts one of the variants' steps, for one seat, ahead of all that is owed. */
  public static void schedule(State s, StepPlan plan, int seat) {
    s.agenda = new Agenda(plan.number, plan.phase, Seats.of(seat), State.NONE, 0, s.agenda);
    if (s.hears(SCHEDULED)) {
      s.log(SCHEDULED, StepsScheduled.of(List.of(Task.of(plan.step, s.player(seat)))));
    }
  }

  /** Finishes for a seat the robber's move, or the first step of a kind that awaits it. */
  public static void finish(State s, StepPlan plan, int seat) {
    if (plan.number == Sequence.ROBBER) {
      checkArgument(s.robberDue && seat == s.current, "%s owes no robber", s.player(seat));
      s.robberDue = false;
    } else {
      Agenda entry =
          Agenda.find(s.agenda, due -> due.step() == plan.number && Seats.has(due.seats(), seat));
      if (entry == null) {
        throw new IllegalArgumentException(plan.step + " is not due from " + s.player(seat));
      }
      s.agenda = requireNonNull(s.agenda).awaiting(entry, Seats.without(entry.seats(), seat));
    }
    if (s.hears(FINISHED)) {
      s.log(FINISHED, StepFinished.of(plan.step, s.player(seat)));
    }
  }

  /** Stacks an interruption, or changes whom one awaits. */
  public static void interrupt(State s, Phase phase, Collection<Player> awaited) {
    int number = s.rules.hooks.phases.indexOf(phase);
    int seats = Seats.of(s.rules, awaited);
    checkArgument(
        number >= Phases.FIRST_ADDED && !s.rules.hooks.sequence.waitsIn(number),
        "only a variant's own phase can interrupt, not %s",
        phase);
    checkArgument(seats != 0, "%s must await somebody", phase);
    Agenda entry = interruption(s, number);
    s.agenda =
        entry == null
            ? new Agenda(State.NONE, number, seats, State.NONE, 0, s.agenda)
            : requireNonNull(s.agenda).awaiting(entry, seats);
    if (s.hears(INTERRUPTED)) {
      s.log(INTERRUPTED, TurnInterrupted.of(phase, Seats.players(s.rules, seats, s.current)));
    }
  }

  public static void resume(State s, Phase phase) {
    Agenda entry = interruption(s, s.rules.hooks.phases.indexOf(phase));
    if (entry == null) {
      throw new IllegalArgumentException(phase + " is not interrupting the game");
    }
    s.agenda = requireNonNull(s.agenda).awaiting(entry, 0);
    if (s.hears(RESUMED)) {
      s.log(RESUMED, TurnResumed.of(phase));
    }
  }

  private static @Nullable Agenda interruption(State s, int phase) {
    return Agenda.find(s.agenda, entry -> entry.isInterruption() && entry.phase() == phase);
  }

  /** Says where the sequence has stopped, if that is not where it stood before the action. */
  public static void noteHeld(State s) {
    if (s.pending != s.held) {
      s.held = s.pending;
      if (s.hears(HELD)) {
        s.log(HELD, held(s));
      }
    }
  }

  /** Returns where the sequence stands. */
  public static SequenceHeld held(State s) {
    Sequence sequence = s.rules.hooks.sequence;
    return SequenceHeld.of(
        stepAt(sequence.main, Pending.next(s)),
        stepAt(sequence.following, Pending.following(s)),
        Dice.numbers(Pending.due(s)),
        Dice.numbers(Pending.produced(s)),
        Seats.players(s.rules, Pending.paid(s), 0));
  }

  private static Optional<Step> stepAt(StepPlan[] steps, int position) {
    return position == Pending.NONE ? Optional.empty() : Optional.of(steps[position].step);
  }

  /** Puts the sequence where it is said to stand, if it can stand there. */
  public static void hold(State s, SequenceHeld held) {
    Sequence sequence = s.rules.hooks.sequence;
    checkArgument(s.rules.hasVariants, "without variants the sequence is never held up");
    checkArgument(
        held.following().isPresent() != held.produced().isEmpty()
            && (held.following().isPresent() || held.paid().isEmpty()),
        "a production is in progress only while a step has yet to follow it");
    Pending.clear(s);
    Pending.addDue(s, Dice.bitsOf(held.produced()));
    Pending.noteProduced(s, Seats.of(s.rules, held.paid()));
    Pending.addDue(s, Dice.bitsOf(held.due()));
    Pending.setNext(s, positionOf(sequence.main, held.next()));
    Pending.setFollowing(s, positionOf(sequence.following, held.following()));
    noteHeld(s);
  }

  private static int positionOf(StepPlan[] steps, Optional<Step> step) {
    int position = Iterables.indexOf(List.of(steps), plan -> step.equals(Optional.of(plan.step)));
    checkArgument(position >= 0 || step.isEmpty(), "%s does not come there", step.orElse(null));
    return position;
  }
}
