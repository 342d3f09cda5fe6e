package io.github.catanengine.internal.definition;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.catanengine.events.Event;
import io.github.catanengine.internal.ruleset.AddedState;
import io.github.catanengine.internal.ruleset.Author;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.state.EventType;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.EventRule;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.StateKey;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** An event that variants add, with its redaction and its folds. */
final class EventDefinition<E extends Event> implements EventRule<E> {
  private final Author author;
  private final Hooks hooks;
  private final String variant;
  final Codec<E> codec;
  private final List<Fold<?, E>> folds = new ArrayList<>(1);
  private final List<Authored<Hook.Redactor<E>>> redactors = new ArrayList<>(0);

  private record Fold<S, E>(AddedState<S> state, Authored<BiFunction<S, E, S>> function) {
    S apply(Object[] values, E event) {
      return function.ask(
          code -> requireNonNull(code.apply(state.in(values), event), "a fold returned null"));
    }
  }

  EventDefinition(Author author, Hooks hooks, Codec<E> codec) {
    this.author = author;
    this.hooks = hooks;
    this.variant = author.name();
    this.codec = codec;
  }

  void redactWith(Hook.Redactor<E> redactor) {
    redactors.add(author.sign(redactor));
  }

  @Override
  public <S> EventRule<E> changes(StateKey<S> key, BiFunction<S, E, S> fold) {
    String changer = author.name();
    AddedState<S> state = hooks.state(key);
    checkArgument(
        state.variant().equals(changer),
        "%s cannot change the state of %s",
        changer,
        state.variant());
    folds.add(new Fold<>(state, author.sign(fold)));
    return this;
  }

  @Override
  public EventRule<E> secret(String name, Function<E, Collection<Player>> witnesses) {
    Field<E, ?> secret = codec.field(name);
    checkArgument(
        secret.form().kind() == Form.Kind.OPTIONAL,
        "%s: the secret field %s of %s must be optional",
        variant,
        name,
        codec.name());
    redactWith(
        (event, viewer) ->
            viewer.isPresent() && witnesses.apply(event).contains(viewer.get())
                ? event
                : without(secret, event));
    return this;
  }

  private E without(Field<E, ?> secret, E event) {
    return codec.create(
        codec.fields().stream()
            .map(field -> field == secret ? Optional.empty() : field.get(event))
            .toList());
  }

  EventType<E> finish() {
    return EventType.added(variant, codec, this::fold, this::redact, hooks.reactTo(codec.type()));
  }

  /** Returns the variants' states after the event, leaving the given array as it was. */
  private Object[] fold(Object[] values, E event) {
    if (folds.isEmpty()) {
      return values;
    }
    // Most games have one state at most, and cloning references calls into the collector.
    Object[] after = values.length == 1 ? new Object[] {values[0]} : values.clone();
    for (int i = 0; i < folds.size(); i++) {
      after[folds.get(i).state().slot()] = folds.get(i).apply(after, event);
    }
    return after;
  }

  private E redact(E event, Optional<Player> viewer) {
    E seen = event;
    for (Authored<Hook.Redactor<E>> redactor : redactors) {
      E sofar = seen;
      seen = redactor.ask(code -> code.redact(sofar, viewer));
    }
    return seen;
  }
}
