package io.github.catanengine.chance;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import io.github.catanengine.internal.text.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What chance decided for one action: a few numbers, as of dice, or a name, as of a card.
 *
 * <p>Outcomes are equal when their words are. {@link #toString} gives those words as a record
 * spells them after {@code ->}.
 */
public final class Outcome {
  private final ImmutableList<Integer> numbers;
  private final int total;
  private final String text;

  private Outcome(ImmutableList<Integer> numbers, String text) {
    this.numbers = numbers;
    this.total = numbers.stream().mapToInt(Integer::intValue).sum();
    this.text = text;
  }

  /**
   * Returns a throw of one or more dice, in order. Whether dice can show these faces is for the
   * rules to say.
   *
   * @throws IllegalArgumentException if there are none, or one is negative
   */
  public static Outcome dice(int... faces) {
    checkArgument(faces.length > 0, "a throw needs at least one die");
    checkArgument(Arrays.stream(faces).allMatch(face -> face >= 0), "a die cannot be negative");
    ImmutableList<Integer> numbers = Arrays.stream(faces).boxed().collect(toImmutableList());
    return new Outcome(numbers, numbers.stream().map(String::valueOf).collect(joining(" ")));
  }

  /**
   * Returns an outcome known by name, such as a card of a variant's own deck.
   *
   * @throws IllegalArgumentException unless the name is lower-case words joined by hyphens
   */
  public static Outcome named(String name) {
    return new Outcome(ImmutableList.of(), Words.checkName(name));
  }

  /**
   * Returns an outcome of several parts, such as a terrain and its token. It counts as named.
   *
   * @throws IllegalArgumentException unless the first part is a name, and each other a name or a
   *     number
   */
  public static Outcome of(String name, String... more) {
    StringJoiner text = new StringJoiner(" ").add(Words.checkName(name));
    for (String part : more) {
      text.add(part.matches("0|[1-9][0-9]{0,8}") ? part : Words.checkName(part));
    }
    return new Outcome(ImmutableList.of(), text.toString());
  }

  /** Returns the words, one by one. */
  public List<String> parts() {
    return Splitter.on(' ').splitToList(text);
  }

  /** Returns the faces thrown, or nothing for a named outcome. */
  public List<Integer> faces() {
    return numbers;
  }

  /** Returns the sum of the faces. */
  public int total() {
    return total;
  }

  /** Returns the name, or nothing for a throw of dice. */
  public Optional<String> name() {
    return numbers.isEmpty() ? Optional.of(text) : Optional.empty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Outcome that && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }
}
