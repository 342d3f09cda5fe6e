package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Optional;
import org.immutables.value.Value;

/** Something was taken out of a {@link Bag} or put back, in plain sight. */
@Value.Immutable
@ValueStyle
public abstract class BagChanged implements Event, Worded {
  private static final Wording TAKEN =
      Wording.of("bag-changed.taken", "{item:outcome} is drawn from the {bag:word}");
  private static final Wording PUT_BACK =
      Wording.of("bag-changed.put-back", "{item:outcome} goes back to the {bag:word}");
  private static final Wording REFILLED =
      Wording.of("bag-changed.refilled", "everything goes back to the {bag:word}");

  /** What happened to a bag. Later releases may add constants. */
  public enum Way {
    TAKEN,
    PUT_BACK,
    REFILLED
  }

  BagChanged() {}

  static BagChanged of(String bag, Way way, Optional<? extends Outcome> item) {
    checkArgument(item.isEmpty() == (way == Way.REFILLED), "only a refill names no item");
    return ImmutableBagChanged.of(bag, way, item);
  }

  /** Returns the bag's name. */
  public abstract String bag();

  /** Returns what happened. */
  public abstract Way way();

  /** Returns the item, or nothing for a refill. */
  public abstract Optional<Outcome> item();

  @Override
  public final Sentence sentence() {
    return switch (way()) {
      case TAKEN -> TAKEN.with(item().orElseThrow(), bag());
      case PUT_BACK -> PUT_BACK.with(item().orElseThrow(), bag());
      case REFILLED -> REFILLED.with(bag());
    };
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
