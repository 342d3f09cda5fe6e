package io.github.catanengine.model;

import io.github.catanengine.internal.text.ValueStyle;
import java.util.Map;
import org.immutables.value.Value;

/**
 * A {@link Wording} with its arguments, as {@link Wording#with} makes it. Its {@code toString} is
 * English, and a {@link Translation} says it otherwise.
 */
@Value.Immutable
@ValueStyle
public abstract class Sentence implements Worded {
  private static final Wording PROSE = Wording.of("prose", "{text}");

  Sentence() {}

  /** Returns text that has no wording of its own. Its key is {@code prose}. */
  public static Sentence prose(String text) {
    return PROSE.with(text);
  }

  /** Returns the wording. */
  public abstract Wording wording();

  /** Returns a value for each of the wording's parameters, in order, of that parameter's type. */
  public abstract Map<String, Object> arguments();

  /** Returns the wording's key. */
  public final String key() {
    return wording().key();
  }

  @Override
  public final Sentence sentence() {
    return this;
  }

  @Override
  public final String toString() {
    return Translation.english().say(this);
  }
}
