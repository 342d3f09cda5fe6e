package io.github.catanengine.spi;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.internal.text.Words;

/**
 * The handle of a variant's own state. Keep it in a constant: keys are equal only to themselves.
 *
 * @param <S> the state's type, which is deeply immutable and has value equality
 */
public final class StateKey<S> {
  private final String name;
  private final Form<S> form;

  private StateKey(String name, Form<S> form) {
    this.name = Words.checkName(name);
    this.form = requireNonNull(form);
  }

  /**
   * Returns a new key.
   *
   * @param name unique within the variant: lower-case words joined by hyphens
   * @param form how the state is saved
   */
  public static <S> StateKey<S> of(String name, Form<S> form) {
    return new StateKey<>(name, form);
  }

  /** Returns the name that JSON uses. */
  public String name() {
    return name;
  }

  /** Returns how the state is saved. */
  public Form<S> form() {
    return form;
  }

  @Override
  public String toString() {
    return name;
  }
}
