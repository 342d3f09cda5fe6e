package io.github.catanengine.internal.ruleset;

import io.github.catanengine.spi.Codec;

/** A type of action or of event in a game, of the base game's or a variant's. */
public interface Declaration<T> {
  /** The name that stands for the base game among those of variants. */
  String BASE_GAME = "";

  /** Returns the name of the variant that adds it, or {@link #BASE_GAME}. */
  String variant();

  Class<T> type();

  Codec<T> codec();

  default boolean isAdded() {
    return !variant().isEmpty();
  }
}
