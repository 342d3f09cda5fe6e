package io.github.catanengine.variants.dicedeck;

import io.github.catanengine.events.Event;
import io.github.catanengine.spi.Codec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All 36 pairs are in the dice deck again. */
public final class DiceDeckRebuilt implements Event {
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
  public String toString() {
    return "the dice deck is rebuilt";
  }
}
