package io.github.catanengine.variants.seafarers;

import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.variants.internal.ValueStyle;
import org.immutables.value.Value;

/** A player attacked their fortress. */
@Value.Immutable
@ValueStyle
public abstract class FortressAttacked implements Event, Worded {
  private static final Wording WORDING =
      Wording.of(
          "seafarers/fortress-attacked",
          "{player} attacks the fortress, {warships:number} against {strength:number}");

  FortressAttacked() {}

  /** Returns the event. */
  public static FortressAttacked of(Player player, int strength, int warships) {
    return ImmutableFortressAttacked.of(player, strength, warships);
  }

  /** Returns who attacked. */
  public abstract Player player();

  /** Returns the fortress's strength, which the die showed. */
  public abstract int strength();

  /** Returns how many warships attacked. */
  public abstract int warships();

  @Override
  public final Sentence sentence() {
    return WORDING.with(player(), warships(), strength());
  }

  @Override
  public final String toString() {
    return sentence().toString();
  }
}
