package io.github.catanengine.variants.knights.events;

import io.github.catanengine.board.Corner;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** A knight is driven from its corner, by a stronger one or by Intrigue. */
@Value.Immutable
@ValueStyle
public abstract class KnightDisplaced implements Event, Worded {
  private static final Wording WORDING =
      Wording.of(
          "cities-and-knights/knight-displaced", "{player}'s knight is driven from {corner}");

  KnightDisplaced() {}

  /** Returns the event. */
  public static KnightDisplaced of(Player player, Corner corner) {
    return ImmutableKnightDisplaced.of(player, corner);
  }

  /** Returns its owner. */
  public abstract Player player();

  /** Returns where the knight stood. */
  public abstract Corner corner();

  @Override
  public final Sentence sentence() {
    return WORDING.with(player(), corner());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
