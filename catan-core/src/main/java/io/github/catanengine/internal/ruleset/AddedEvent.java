package io.github.catanengine.internal.ruleset;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.EventRule;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.StateKey;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** An event that a variant adds, with its redaction and its folds. */
public final class AddedEvent<E extends Event> implements EventRule<E> {
  private final Definition definition;
  private final String variant;
  private final Codec<E> codec;
  final Class<E> type;
  private final Hook.Redactor<E> redactor;
  private @Nullable Fold<?, E> folds;

  private boolean reactedTo;

  private record Fold<S, E>(
      AddedState<S> state, BiFunction<S, E, S> function, @Nullable Fold<?, E> earlier) {
    void apply(Object[] values, E event) {
      if (earlier != null) {
        earlier.apply(values, event);
      }
      values[state.slot()] =
          requireNonNull(function.apply(state.in(values), event), "a fold returned null");
    }
  }

  AddedEvent(Definition definition, String variant, Codec<E> codec, Hook.Redactor<E> redactor) {
    this.definition = definition;
    this.variant = variant;
    this.codec = codec;
    this.type = codec.type();
    this.redactor = requireNonNull(redactor);
  }

  @Override
  public <S> EventRule<E> changes(StateKey<S> key, BiFunction<S, E, S> fold) {
    folds = new Fold<>(definition.ownState(key), requireNonNull(fold), folds);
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
    if (folds == null) {
      return values;
    }
    // Most games have one state at most, and cloning references calls into the collector.
    Object[] after = values.length == 1 ? new Object[] {values[0]} : values.clone();
    folds.apply(after, type.cast(event));
    return after;
  }
}
