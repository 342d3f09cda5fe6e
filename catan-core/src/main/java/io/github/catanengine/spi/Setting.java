package io.github.catanengine.spi;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import io.github.catanengine.board.Hex;
import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.internal.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * One thing that can be chosen about a variant or a bot.
 *
 * @param <T> the type of its values
 */
public final class Setting<T> {
  private final String key;
  private final String description;
  private final String values;
  private final Optional<T> standard;
  private final Function<String, T> reader;
  private final Function<T, String> writer;
  private final boolean implied;

  private Setting(
      String key,
      String description,
      String values,
      Optional<T> standard,
      Function<String, T> reader,
      Function<T, String> writer) {
    this(key, description, values, standard, reader, writer, false);
  }

  private Setting(
      String key,
      String description,
      String values,
      Optional<T> standard,
      Function<String, T> reader,
      Function<T, String> writer,
      boolean implied) {
    this.implied = implied;
    this.key = Words.checkName(key);
    this.description = requireNonNull(description);
    this.values = values;
    this.reader = reader;
    this.writer = writer;
    this.standard = standard.map(writer).map(reader);
  }

  /** Returns a setting that is a whole number within two bounds. */
  public static Setting<Integer> number(
      String key, int standard, int least, int most, String description) {
    return new Setting<>(
        key,
        description,
        least + ".." + most,
        Optional.of(standard),
        word -> Choices.number(key, word, least, most),
        String::valueOf);
  }

  /** Returns a setting that is one of an enum's constants, spelled {@code like-this}. */
  public static <E extends Enum<E>> Setting<E> choice(String key, E standard, String description) {
    List<E> constants = List.of(standard.getDeclaringClass().getEnumConstants());
    return choice(key, constants, Words::of, standard, description);
  }

  /** Returns a setting that is one of some values, each with a spelling of one word. */
  public static <T> Setting<T> choice(
      String key, List<T> values, Function<T, String> spelling, T standard, String description) {
    Map<String, T> byWord = Maps.uniqueIndex(values, spelling::apply);
    checkArgument(
        byWord.keySet().stream().allMatch(word -> word.matches("[A-Za-z0-9.+-]+")),
        "the values of %s are spelled with letters, digits and . + - only",
        key);
    return new Setting<>(
        key,
        description,
        String.join("|", byWord.keySet()),
        Optional.of(standard),
        word -> requireNonNull(byWord.get(Choices.word(key, word, byWord.keySet()))),
        spelling);
  }

  /** Returns a setting that is a hex and has no default: {@link Variant#resolve} may pick one. */
  public static Setting<Hex> hex(String key, String description) {
    return new Setting<>(key, description, "HEX", Optional.empty(), Hex::parse, Hex::toString);
  }

  /**
   * Returns a setting of any type, which has no default.
   *
   * @param values the valid values, for people, such as {@code HEX|frame}
   * @param reader takes one word in any letter case, and throws IllegalArgumentException for a bad
   *     one
   * @param writer gives letters, digits and {@code . : + -} only
   */
  public static <T> Setting<T> of(
      String key,
      String values,
      Function<String, T> reader,
      Function<T, String> writer,
      String description) {
    return new Setting<>(key, description, values, Optional.empty(), reader, writer);
  }

  /**
   * Returns a setting that is a list with commas between its items, which are read and written as
   * {@link #of} says. It has no default, and an empty list is spelled {@code none}.
   */
  public static <T> Setting<List<T>> list(
      String key,
      String itemValues,
      Function<String, T> reader,
      Function<T, String> writer,
      String description) {
    return of(
        key,
        itemValues + ",...",
        word ->
            Words.fold(word).equals("none")
                ? List.of()
                : Splitter.on(',').splitToStream(word).map(reader).toList(),
        items -> items.isEmpty() ? "none" : items.stream().map(writer).collect(joining(",")),
        description);
  }

  /**
   * Returns this setting, left out of records and JSON while it has its default. Use it for a
   * setting that a variant gains later, so that its earlier releases still read such games. The
   * default must then never change.
   */
  public Setting<T> omittedAtDefault() {
    return new Setting<>(key, description, values, standard, reader, writer, true);
  }

  /**
   * Returns the default, in the words that {@link VariantFactory#create} takes, if there is one.
   */
  public Optional<String> defaultValue() {
    return standard.map(writer);
  }

  /** Returns the word before the {@code =}. */
  public String key() {
    return key;
  }

  /** Returns what the setting decides. */
  public String description() {
    return description;
  }

  /** Returns the valid values, for people: {@code 0..35} or {@code paired|special-build}. */
  public String values() {
    return values;
  }

  /** Returns the key and the valid values: {@code left=0..35}. */
  @Override
  public String toString() {
    return key + "=" + values;
  }

  Optional<T> standard() {
    return standard;
  }

  boolean goesWithoutSaying(T value) {
    return implied && standard.equals(Optional.of(value));
  }

  /** Returns a value if it is among the setting's. Every hex is, and one is set for each game. */
  T check(T value) {
    return value instanceof Hex && standard.isEmpty() ? value : read(write(value));
  }

  /**
   * Returns the value that a word stands for.
   *
   * @throws IllegalArgumentException if it is not among the setting's
   */
  public T read(String word) {
    return reader.apply(word);
  }

  String write(T value) {
    return writer.apply(value);
  }
}
