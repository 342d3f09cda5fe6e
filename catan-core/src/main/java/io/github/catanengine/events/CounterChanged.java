package io.github.catanengine.events;

import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Optional;
import org.immutables.value.Value;

/** A variant's counter changed. */
@Value.Immutable
@ValueStyle
public abstract class CounterChanged implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("counter-changed", "{player}'s {counter}: {count}");
  private static final Wording SHARED = Wording.of("counter-changed.shared", "{counter}: {count}");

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
  public final Sentence sentence() {
    return player()
        .map(owner -> WORDING.with(owner, counter(), count()))
        .orElseGet(() -> SHARED.with(counter(), count()));
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
