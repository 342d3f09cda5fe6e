package io.github.catanengine.spi;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.events.Event;
import java.util.function.BiFunction;

/**
 * What a variant's event does to the variant's state. Nothing else changes that state.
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
}
