package io.github.catanengine.events;

import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Player;
import java.util.Optional;
import org.immutables.value.Value;

/** A variant's counter changed. */
@Value.Immutable
@ValueStyle
public abstract class CounterChanged implements Event {
  CounterChanged() {}

  /** Returns the event. */
  public static CounterChanged of(Counter counter, Optional<? extends Player> player, int count) {
    return ImmutableCounterChanged.of(counter, player, count);
  }

  /** Returns the counter. */
  public abstract Counter counter();

  /** Returns whose it is, unless it is shared. */
  public abstract Optional<Player> player();

  /** Returns its new value. */
  public abstract int count();

  @Override
  public final String toString() {
    return player().map(owner -> owner + "'s ").orElse("") + counter() + ": " + count();
  }
}
