package io.github.catanengine.spi;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import java.util.Collection;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * What a variant's event does to the variant's state. Nothing else changes that state. Only this
 * library implements it.
 *
 * @param <E> the event's type
 */
public interface EventRule<E extends Event> {
  /**
   * Folds the event into state that this variant has already declared. The fold returns a new value
   * and leaves the old one as it was.
   */
  @CanIgnoreReturnValue
  <S> EventRule<E> changes(StateKey<S> key, BiFunction<S, E, S> fold);

  /**
   * Empties an optional field of the event for everybody but some players.
   *
   * @param witnesses who sees the field, which the other fields must tell
   */
  @CanIgnoreReturnValue
  EventRule<E> secret(String field, Function<E, Collection<Player>> witnesses);
}
