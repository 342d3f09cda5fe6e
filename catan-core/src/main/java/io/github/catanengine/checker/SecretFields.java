package io.github.catanengine.checker;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.ruleset.AddedState;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Verb;
import io.github.catanengine.internal.state.EventType;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Takes a step again with other values in its action's secret fields, which no event may tell. */
final class SecretFields {
  private static final int MOST_OTHERS = 8;

  private final Ruleset rules;
  private final Events step;
  private final Move move;
  private final Verb<?> verb;
  private final RandomGenerator random;

  SecretFields(Ruleset rules, Events step, Move move, RandomGenerator random) {
    this.rules = rules;
    this.step = step;
    this.move = move;
    this.verb = requireNonNull(rules.catalogue.verb(move.action()));
    this.random = random;
  }

  void check() {
    if (verb.secretFields().isEmpty()) {
      return;
    }
    step.before().legalActions(move.action().player()).stream()
        .filter(other -> verb.type().isInstance(other) && differsOnlyInSecrets(other))
        .limit(MOST_OTHERS)
        .flatMap(other -> Violation.attempt(() -> apply(other)).stream())
        .forEach(this::check);
  }

  private Events apply(Action other) {
    GameState game = step.before();
    return step.outcome().isPresent() ? game.apply(other, step.outcome().get()) : game.apply(other);
  }

  private boolean differsOnlyInSecrets(Action other) {
    return !other.equals(move.action())
        && verb.codec().fields().stream()
            .map(Field::name)
            .filter(field -> !verb.secretFields().contains(field))
            .allMatch(field -> valueOf(other, field).equals(valueOf(move.action(), field)));
  }

  private Object valueOf(Action action, String field) {
    return valueOf(verb.codec(), action, field);
  }

  private static <A> Object valueOf(Codec<A> codec, Action action, String field) {
    return codec.field(field).get(codec.type().cast(action));
  }

  private void check(Events other) {
    if (!laysSecretsOpen()) {
      verb.secretFields().forEach(field -> checkUnnamed(other, field));
    }
    new Secrecy(rules, Optional.empty(), random).compare(step, other);
    for (Player viewer : step.state().players()) {
      if (!viewer.equals(move.action().player())) {
        new Secrecy(rules, Optional.of(viewer), random).compare(step, other);
      }
    }
  }

  /** The last of some sealed bids may open them all, its own included. */
  private boolean laysSecretsOpen() {
    return Arrays.stream(rules.hooks.states)
        .anyMatch(state -> hides(state, step.before()) && !hides(state, step.state()));
  }

  private static boolean hides(AddedState<?> state, GameState game) {
    Object[] values = Internals.stateOf(game).variantStates();
    return !state.redact(values, Optional.empty()).equals(state.in(values));
  }

  private void checkUnnamed(Events other, String field) {
    List<Event> seen = step.seenByOnlooker();
    List<Event> otherwise = other.seenByOnlooker();
    for (int i = 0; i < Math.min(seen.size(), otherwise.size()); i++) {
      if (follows(field, step, seen.get(i), other)
          && follows(field, other, otherwise.get(i), step)) {
        throw new Violation(
            Law.VIEWS,
            "everybody is told '%s', which gives away the secret field '%s' of '%s'",
            step.state().describe(seen.get(i)),
            field,
            step.state().describe(move.action()));
      }
    }
  }

  /** Returns whether an event holds a field's value in its own step, and not that in another. */
  private boolean follows(String field, Events own, Event event, Events other) {
    Codec<?> codec = EventType.of(rules, event).codec();
    return Values.names(codec, event, valueOf(own.action(), field))
        && !Values.names(codec, event, valueOf(other.action(), field));
  }
}
