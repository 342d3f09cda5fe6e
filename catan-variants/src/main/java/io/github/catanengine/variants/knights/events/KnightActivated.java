package io.github.catanengine.variants.knights.events;

import io.github.catanengine.board.Corner;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** A knight is activated, with grain or by the Warlord. */
@Value.Immutable
@ValueStyle
public abstract class KnightActivated implements Event, Worded {
  private static final Wording WORDING =
      Wording.of(
          "cities-and-knights/knight-activated", "{player} activates the knight on {corner}");

  KnightActivated() {}

  /** Returns the event. */
  public static KnightActivated of(Player player, Corner corner) {
    return ImmutableKnightActivated.of(player, corner);
  }

  /** Returns its owner. */
  public abstract Player player();

  /** Returns where the knight stands. */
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
