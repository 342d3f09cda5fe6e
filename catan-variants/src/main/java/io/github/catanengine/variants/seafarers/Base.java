package io.github.catanengine.variants.seafarers;

import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Side;
import io.github.catanengine.variants.internal.ValueStyle;
import java.util.List;
import org.immutables.value.Value;

/** A seat's places in The Pirate Islands. */
@Value.Immutable
@ValueStyle
public abstract class Base {
  static final String SYNTAX = "SETTLEMENT:SHIP:BEACHHEAD:FORTRESS";

  Base() {}

  /** Returns the base. */
  public static Base of(Corner settlement, Side ship, Corner beachhead, Corner fortress) {
    return ImmutableBase.of(settlement, ship, beachhead, fortress);
  }

  /** Returns where the player has a settlement from the start. */
  public abstract Corner settlement();

  /** Returns where the player has a ship from the start. */
  public abstract Side ship();

  /** Returns the one corner away from home on which the player may settle. */
  public abstract Corner beachhead();

  /** Returns the fortress that the player must take. */
  public abstract Corner fortress();

  static Base parse(String item) {
    List<String> parts = Items.parts(item, 4, 4, SYNTAX);
    return of(
        Corner.parse(parts.get(0)),
        Side.parse(parts.get(1)),
        Corner.parse(parts.get(2)),
        Corner.parse(parts.get(3)));
  }

  @Override
  public final String toString() {
    return settlement() + ":" + ship() + ":" + beachhead() + ":" + fortress();
  }
}
