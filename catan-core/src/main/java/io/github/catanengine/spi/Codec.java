package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * How an action, an event or a part of a variant's state is taken apart into fields and put
 * together again, in any format. Readers find a codec by its name, never by a class's.
 *
 * <p>The constructor may throw IllegalArgumentException for values that make no sense; readers
 * report that as an error in their input.
 *
 * @param <T> the values' declared type
 */
public final class Codec<T> {
  private final String name;
  private final Class<T> type;
  private final ImmutableList<Field<T, ?>> fields;
  private final Function<Values<T>, T> constructor;

  private Codec(
      String name, Class<T> type, List<Field<T, ?>> fields, Function<Values<T>, T> constructor) {
    this.name = Words.checkName(name);
    this.type = requireNonNull(type);
    this.fields = ImmutableList.copyOf(fields);
    this.constructor = requireNonNull(constructor);
    checkArgument(
        fields.stream().map(Field::name).distinct().count() == fields.size(),
        "two fields of %s share a name",
        name);
  }

  /**
   * Returns the codec of a Java record, or of a type with a static {@code of} whose parameters have
   * the names and types of its accessors, as an Immutables type may. Such a type is compiled with
   * {@code -parameters}. The name is the class's, {@code like-this}.
   *
   * <p>A field is an int, a boolean, a name, an enum, one of the game's values, an Optional or a
   * List of those, or such a type in turn.
   *
   * @throws IllegalArgumentException if the type is none of those
   */
  public static <T> Codec<T> of(Class<T> type) {
    return Derivation.codecOf(type);
  }

  /** Returns the codec of a value with any number of fields. */
  public static <T> Codec<T> of(
      String name, Class<T> type, List<Field<T, ?>> fields, Function<Values<T>, T> constructor) {
    return new Codec<>(name, type, fields, constructor);
  }

  /** Returns the codec of a value with one field. */
  public static <T, A> Codec<T> of(
      String name, Class<T> type, Function<A, T> constructor, Field<T, A> a) {
    return new Codec<>(name, type, List.of(a), values -> constructor.apply(values.get(a)));
  }

  /** Returns the codec of a value with two fields. */
  public static <T, A, B> Codec<T> of(
      String name, Class<T> type, BiFunction<A, B, T> constructor, Field<T, A> a, Field<T, B> b) {
    return new Codec<>(
        name, type, List.of(a, b), values -> constructor.apply(values.get(a), values.get(b)));
  }

  /** Returns the codec of a value with three fields. */
  public static <T, A, B, C> Codec<T> of(
      String name,
      Class<T> type,
      Function3<A, B, C, T> constructor,
      Field<T, A> a,
      Field<T, B> b,
      Field<T, C> c) {
    return new Codec<>(
        name,
        type,
        List.of(a, b, c),
        values -> constructor.apply(values.get(a), values.get(b), values.get(c)));
  }

  /** Returns the codec of a value with four fields. */
  public static <T, A, B, C, D> Codec<T> of(
      String name,
      Class<T> type,
      Function4<A, B, C, D, T> constructor,
      Field<T, A> a,
      Field<T, B> b,
      Field<T, C> c,
      Field<T, D> d) {
    return new Codec<>(
        name,
        type,
        List.of(a, b, c, d),
        values -> constructor.apply(values.get(a), values.get(b), values.get(c), values.get(d)));
  }

  /** Returns this codec under another name. */
  public Codec<T> named(String other) {
    return new Codec<>(other, type, fields, constructor);
  }

  /** Returns this codec with a word {@linkplain Field#after before a field} in records. */
  public Codec<T> withKeyword(String field, String word) {
    return with(field, old -> old.after(word));
  }

  /** Returns this codec with another form for a field, which must be of the field's Java type. */
  public Codec<T> withForm(String field, Form<?> form) {
    return with(field, old -> old.as(form));
  }

  private Codec<T> with(String field, UnaryOperator<Field<T, ?>> change) {
    List<Field<T, ?>> changed = new ArrayList<>(fields);
    changed.set(fields.indexOf(field(field)), change.apply(field(field)));
    return new Codec<>(name, type, changed, values -> create(values.parts));
  }

  /**
   * Returns the field of that name.
   *
   * @throws IllegalArgumentException if there is none
   */
  public Field<T, ?> field(String field) {
    return fields.stream()
        .filter(one -> one.name().equals(field))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(name + " has no field " + field));
  }

  /** Returns the name that formats use: for an action, its verb. */
  public String name() {
    return name;
  }

  /** Returns the values' class. */
  public Class<T> type() {
    return type;
  }

  /** Returns the fields, in order. */
  public List<Field<T, ?>> fields() {
    return fields;
  }

  /**
   * Puts a value together.
   *
   * @param parts one for each field, in order, each of its form's type
   */
  public T create(List<?> parts) {
    checkArgument(parts.size() == fields.size(), "%s has %s fields", name, fields.size());
    return constructor.apply(new Values<>(fields, parts));
  }

  /**
   * The parts that were read for one value.
   *
   * @param <T> the value's type
   */
  public static final class Values<T> {
    private final List<Field<T, ?>> fields;
    private final List<?> parts;

    private Values(List<Field<T, ?>> fields, List<?> parts) {
      this.fields = fields;
      this.parts = parts;
    }

    Object[] toArray() {
      return parts.toArray();
    }

    /** Returns the part for one of the codec's fields. */
    @SuppressWarnings("unchecked") // A format reads each part by its field's form.
    public <V> V get(Field<T, V> field) {
      int index = fields.indexOf(field);
      checkArgument(index >= 0, "the codec has no field %s", field.name());
      return (V) parts.get(index);
    }
  }

  /** A constructor with three parameters. */
  @FunctionalInterface
  public interface Function3<A, B, C, T> {
    /** Makes the value. */
    T apply(A a, B b, C c);
  }

  /** A constructor with four parameters. */
  @FunctionalInterface
  public interface Function4<A, B, C, D, T> {
    /** Makes the value. */
    T apply(A a, B b, C c, D d);
  }
}
