package io.github.catanengine.model;

import io.github.catanengine.internal.text.ValueStyle;
import org.immutables.value.Value;

/** Help on one thing, in plain English text whose wording may change between releases. */
@Value.Immutable
@ValueStyle
public abstract class Explanation {
  Explanation() {}

  /** Returns an explanation. */
  public static Explanation of(String title, String text) {
    return ImmutableExplanation.of(title, text);
  }

  /** Returns a few words, for a prompt or a button. */
  public abstract String title();

  /** Returns some sentences, or an empty text where nobody wrote any. */
  public abstract String text();
}
