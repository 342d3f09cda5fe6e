package io.github.catanengine.internal.state;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.model.Task;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What holds up a turn, the next thing first: variants' steps and interruptions. Immutable, so
 * states share it.
 *
 * @param step the step's number, or NONE for an interruption
 * @param phase where the game waits for it, or NONE for a step that does something by itself
 * @param seats who has yet to take it
 * @param place the place that it is about, or NONE
 */
public record Agenda(int step, int phase, int seats, int place, int number, @Nullable Agenda rest) {
  public boolean isInterruption() {
    return step == State.NONE;
  }

  Agenda with(int otherSeats, @Nullable Agenda otherRest) {
    return new Agenda(step, phase, otherSeats, place, number, otherRest);
  }

  /** Returns the first entry from this one on that passes a test, if any. */
  public static @Nullable Agenda find(@Nullable Agenda from, Predicate<Agenda> test) {
    Agenda entry = from;
    while (entry != null && !test.test(entry)) {
      entry = entry.rest;
    }
    return entry;
  }

  /** Returns this agenda with other seats in one of its entries, or with none without it. */
  @SuppressWarnings("ReferenceEquality")
  @Nullable Agenda awaiting(Agenda entry, int otherSeats) {
    if (this != entry) {
      return with(seats, requireNonNull(rest).awaiting(entry, otherSeats));
    }
    return otherSeats == 0 ? rest : with(otherSeats, rest);
  }

  /** Returns the entries from one on. */
  public static List<Agenda> entries(@Nullable Agenda from) {
    return Stream.iterate(from, Objects::nonNull, Agenda::rest).toList();
  }

  /** Returns an entry that is a step in the words of the public API. */
  public Task describe(State s) {
    Ruleset rules = s.rules;
    return Task.of(
        rules.hooks.sequence.steps.get(step),
        Seats.players(rules, seats, s.current),
        place == State.NONE ? Optional.empty() : Optional.of(rules.places.place(place)),
        number);
  }
}
