package io.github.catanengine.internal.ruleset;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.EventRule;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.StateKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** An event that a variant adds, with its redaction and its folds. */
public final class AddedEvent<E extends Event> implements EventRule<E> {
  private final Definition definition;
  private final String variant;
  private final Codec<E> codec;
  private final Hook.Redactor<E> redactor;
  private final List<Fold<?, E>> folds = new ArrayList<>(1);

  private boolean reactedTo;

  private record Fold<S, E>(AddedState<S> state, BiFunction<S, E, S> function) {
    void apply(Object[] values, E event) {
      values[state.slot()] =
          requireNonNull(function.apply(state.in(values), event), "a fold returned null");
    }
  }

  AddedEvent(Definition definition, String variant, Codec<E> codec, Hook.Redactor<E> redactor) {
    this.definition = definition;
    this.variant = variant;
    this.codec = codec;
    this.redactor = requireNonNull(redactor);
  }

  @Override
  public <S> EventRule<E> changes(StateKey<S> key, BiFunction<S, E, S> fold) {
    folds.add(new Fold<>(definition.ownState(key), requireNonNull(fold)));
    return this;
  }

  /** Returns the name of the variant that adds the event. */
  public String variant() {
    return variant;
  }

  void finish(Hooks hooks) {
    reactedTo = hooks.reactTo(codec.type());
  }

  public boolean isReactedTo() {
    return reactedTo;
  }

  public Codec<E> codec() {
    return codec;
  }

  public Event redact(Event event, Optional<Player> viewer) {
    return redactor.redact(codec.type().cast(event), viewer);
  }

  /** Returns the variants' states after the event, leaving the given array as it was. */
  public Object[] fold(Object[] values, Event event) {
    Object[] after = folds.isEmpty() ? values : values.clone();
    for (int i = 0; i < folds.size(); i++) {
      folds.get(i).apply(after, codec.type().cast(event));
    }
    return after;
  }
}
