package io.github.catanengine.spi;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.internal.text.Words;
import java.util.List;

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

  /**
   * Returns a new key for state whose form is {@linkplain Codec#of(Class) derived} from its type.
   */
  @SuppressWarnings("unchecked") // The form was derived from the type.
  public static <S> StateKey<S> of(String name, Class<S> type) {
    return new StateKey<>(name, (Form<S>) Derivation.formOf(type, List.of()));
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
