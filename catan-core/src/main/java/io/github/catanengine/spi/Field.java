package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.catanengine.actions.Action;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Player;
import java.util.Optional;
import java.util.function.Function;

/**
 * One named part of an action, an event or a variant's state.
 *
 * @param <T> the whole
 * @param <V> the part
 */
public final class Field<T, V> {
  private final String name;
  private final Form<V> form;
  private final Function<T, V> getter;
  private final Optional<String> keyword;
  private final Optional<V> fallback;

  private Field(
      String name,
      Form<V> form,
      Function<T, V> getter,
      Optional<String> keyword,
      Optional<V> fallback) {
    this.name = name;
    this.form = requireNonNull(form);
    this.getter = requireNonNull(getter);
    this.keyword = keyword;
    this.fallback = fallback;
  }

  /**
   * Returns a field.
   *
   * @param name its key in JSON: a lower-case letter, then letters and digits, and not {@code type}
   */
  public static <T, V> Field<T, V> of(String name, Form<V> form, Function<T, V> getter) {
    checkArgument(
        name.matches("[a-z][A-Za-z0-9]*") && !name.equals("type"),
        "'%s' cannot name a field",
        name);
    return new Field<>(name, form, getter, Optional.empty(), Optional.empty());
  }

  /** Returns the first field of every action: who acts. */
  public static <A extends Action> Field<A, Player> player() {
    return of("player", Form.PLAYER, Action::player);
  }

  /** Returns this field with a word before it in records, like the {@code for} of a trade. */
  public Field<T, V> after(String word) {
    return new Field<>(name, form, getter, Optional.of(Words.checkName(word)), fallback);
  }

  /**
   * Returns this field with a value to read where it is missing, so that data saved before the
   * field existed still opens. In an action, only the last fields can be missing.
   */
  public Field<T, V> orElse(V value) {
    return new Field<>(name, form, getter, keyword, Optional.of(value));
  }

  @SuppressWarnings("unchecked") // The caller says that the form is of this field's type.
  Field<T, V> as(Form<?> other) {
    return new Field<>(name, (Form<V>) other, getter, keyword, fallback);
  }

  /** Returns the name. */
  public String name() {
    return name;
  }

  /** Returns the kind of value. */
  public Form<V> form() {
    return form;
  }

  /** Returns the word that comes before the value in records, if any. */
  public Optional<String> keyword() {
    return keyword;
  }

  /** Returns the value to read where the field is missing, if it may be. */
  public Optional<V> fallback() {
    return fallback;
  }

  /** Returns this part of a whole. */
  public V get(T whole) {
    return getter.apply(whole);
  }
}
