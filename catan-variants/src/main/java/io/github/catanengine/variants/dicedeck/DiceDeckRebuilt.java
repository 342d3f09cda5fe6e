package io.github.catanengine.variants.dicedeck;

import io.github.catanengine.events.Event;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All 36 pairs are in the dice deck again. */
public final class DiceDeckRebuilt implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("dice-deck/dice-deck-rebuilt", "the dice deck is rebuilt");

  private static final DiceDeckRebuilt INSTANCE = new DiceDeckRebuilt();

  static final Codec<DiceDeckRebuilt> CODEC =
      Codec.of("dice-deck-rebuilt", DiceDeckRebuilt.class, List.of(), values -> INSTANCE);

  private DiceDeckRebuilt() {}

  /** Returns the event. */
  public static DiceDeckRebuilt of() {
    return INSTANCE;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DiceDeckRebuilt;
  }

  @Override
  public int hashCode() {
    return "DiceDeckRebuilt".hashCode();
  }

  @Override
  public Sentence sentence() {
    return WORDING.with();
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
