package io.github.catanengine.variants.dicedeck;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The pair of dice just rolled left the dice deck. */
public final class DiceDrawn implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("dice-deck/dice-drawn", "the pair {dice:outcome} leaves the dice deck");

  static final Codec<DiceDrawn> CODEC =
      Codec.of(
          "dice-drawn",
          DiceDrawn.class,
          DiceDrawn::new,
          Field.of("dice", Form.OUTCOME, DiceDrawn::dice));

  private final Outcome dice;

  private DiceDrawn(Outcome dice) {
    this.dice = requireNonNull(dice);
  }

  /** Returns the event. */
  public static DiceDrawn of(Outcome dice) {
    return new DiceDrawn(dice);
  }

  /** Returns the two faces. */
  public Outcome dice() {
    return dice;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DiceDrawn that && dice.equals(that.dice);
  }

  @Override
  public int hashCode() {
    return Objects.hash("DiceDrawn", dice);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(dice);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
