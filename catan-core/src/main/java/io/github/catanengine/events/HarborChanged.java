package io.github.catanengine.events;

import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Side;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Optional;
import org.immutables.value.Value;

/** A harbor was put on a side, or taken off it. */
@Value.Immutable
@ValueStyle
public abstract class HarborChanged implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("harbor-changed", "a harbor ({harbor}) lies on {side}");
  private static final Wording NONE = Wording.of("harbor-changed.none", "no harbor lies on {side}");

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
  public final Sentence sentence() {
    return harbor().map(kind -> WORDING.with(kind, side())).orElseGet(() -> NONE.with(side()));
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
