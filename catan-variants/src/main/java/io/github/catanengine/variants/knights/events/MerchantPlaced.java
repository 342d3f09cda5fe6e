package io.github.catanengine.variants.knights.events;

import io.github.catanengine.board.Hex;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** A player takes the merchant and places it. */
@Value.Immutable
@ValueStyle
public abstract class MerchantPlaced implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("cities-and-knights/merchant-placed", "{player} puts the merchant on {hex}");

  MerchantPlaced() {}

  /** Returns the event. */
  public static MerchantPlaced of(Player player, Hex hex) {
    return ImmutableMerchantPlaced.of(player, hex);
  }

  /** Returns who holds it now. */
  public abstract Player player();

  /** Returns where it stands. */
  public abstract Hex hex();

  @Override
  public final Sentence sentence() {
    return WORDING.with(player(), hex());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
