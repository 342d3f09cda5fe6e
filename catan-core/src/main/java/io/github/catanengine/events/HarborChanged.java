package io.github.catanengine.events;

import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Side;
import io.github.catanengine.internal.text.ValueStyle;
import java.util.Optional;
import org.immutables.value.Value;

/** A harbor was put on a side, or taken off it. */
@Value.Immutable
@ValueStyle
public abstract class HarborChanged implements Event {
  HarborChanged() {}

  /** Returns the event. */
  public static HarborChanged of(Side side, Optional<? extends Harbor> harbor) {
    return ImmutableHarborChanged.of(side, harbor);
  }

  /** Returns the side. */
  public abstract Side side();

  /** Returns the harbor that it has now, if any. */
  public abstract Optional<Harbor> harbor();

  @Override
  public final String toString() {
    return harbor().map(kind -> "a harbor (" + kind + ") lies on ").orElse("no harbor lies on ")
        + side();
  }
}
