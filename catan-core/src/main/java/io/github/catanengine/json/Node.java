package io.github.catanengine.json;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.internal.text.Reserved;
import io.github.catanengine.internal.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A value being read, which knows its path. Each question throws if it is another sort of value.
 */
final class Node {
  private static final Pattern PLAIN_KEY = Pattern.compile("[A-Za-z][A-Za-z0-9-]{0,63}");

  /** A player's name is the longest word, and a code point can take two chars. */
  private static final int LONGEST_WORD = 2 * Reserved.LONGEST_NAME;

  private final Object value;
  private final @Nullable Node parent;
  private final Object step;
  private final List<String> asked = new ArrayList<>(0);

  private Node(Object value, @Nullable Node parent, Object step) {
    this.value = value;
    this.parent = parent;
    this.step = step;
  }

  static Node root(Object tree) {
    return new Node(tree, null, "$");
  }

  /** Spells a key or an index as a part of a path. */
  static String step(Object step) {
    if (step instanceof String key) {
      return PLAIN_KEY.matcher(key).matches() ? "." + key : "[" + Choices.quote(key) + "]";
    }
    return "[" + step + "]";
  }

  private String path() {
    return parent == null ? "$" : parent.path() + step(step);
  }

  GameJsonException error(String reason) {
    return new GameJsonException(path(), reason, null);
  }

  /** Runs code that judges this value, perhaps a variant's, and reports its objection here. */
  @CanIgnoreReturnValue
  <T> T judge(Supplier<T> code) {
    try {
      return code.get();
    } catch (GameJsonException e) {
      throw e;
    } catch (RuntimeException e) {
      boolean worded = e instanceof IllegalArgumentException && e.getMessage() != null;
      throw new GameJsonException(
          path(), worded ? String.valueOf(e.getMessage()) : "the rules fail on this: " + e, e);
    }
  }

  /** Does as {@link #judge}, for code without a result. */
  void attempt(Runnable code) {
    judge(
        () -> {
          code.run();
          return this;
        });
  }

  private GameJsonException expected(String what) {
    String found;
    if (value instanceof Map) {
      found = "an object";
    } else if (value instanceof List) {
      found = "a list";
    } else if (value instanceof String text) {
      found = "the string " + Choices.quote(text);
    } else {
      found = isNull() ? "null" : Ascii.truncate(value.toString(), 24, "...");
    }
    return error("expected " + what + ", not " + found);
  }

  boolean isNull() {
    return value instanceof Optional;
  }

  boolean isNumber() {
    return value instanceof Number;
  }

  boolean isText() {
    return value instanceof String;
  }

  boolean flag() {
    if (value instanceof Boolean flag) {
      return flag;
    }
    throw expected("true or false");
  }

  int number() {
    return number(Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  int number(int least, int most) {
    if (value instanceof Integer number && number >= least && number <= most) {
      return number;
    }
    throw expected("a whole number from " + least + " to " + most);
  }

  int count() {
    return number(0, Integer.MAX_VALUE);
  }

  String text() {
    if (value instanceof String text) {
      return text;
    }
    throw expected("a string");
  }

  /** Returns a string that is short enough to be a name. */
  String word() {
    if (text().length() > LONGEST_WORD) {
      throw expected("a name");
    }
    return text();
  }

  <T> T word(Function<String, T> parser) {
    return judge(() -> parser.apply(word()));
  }

  /** Returns the one of some things whose name is this string, exactly. */
  <T> T oneOf(String what, Collection<T> all, Function<? super T, String> name) {
    return named(word(), what, all, name);
  }

  /** Returns the one of some things that prints as this member's key, exactly. */
  <T> T keyOf(String what, Collection<T> all) {
    return keyOf(what, all, String::valueOf);
  }

  <T> T keyOf(String what, Collection<T> all, Function<? super T, String> name) {
    return named(key(), what, all, name);
  }

  private <T> T named(
      String word, String what, Collection<T> all, Function<? super T, String> name) {
    for (T thing : all) {
      if (name.apply(thing).equals(word)) {
        return thing;
      }
    }
    throw unknown(what, word, all.stream().<String>map(name).toList());
  }

  private GameJsonException unknown(String what, String word, List<String> valid) {
    return error(Choices.unknown(what, word, valid) + "; valid: " + Words.list(valid));
  }

  private List<?> items() {
    if (value instanceof List<?> items) {
      return items;
    }
    throw expected("a list");
  }

  int size() {
    return items().size();
  }

  Node at(int index) {
    return new Node(requireNonNull(items().get(index)), this, index);
  }

  <T> ImmutableList<T> list(Function<Node, T> reader) {
    ImmutableList.Builder<T> list = ImmutableList.builder();
    forEach(item -> list.add(reader.apply(item)));
    return list.build();
  }

  void forEach(Consumer<Node> reader) {
    for (int index = 0; index < size(); index++) {
      reader.accept(at(index));
    }
  }

  private Map<?, ?> members() {
    if (value instanceof Map<?, ?> members) {
      return members;
    }
    throw expected("an object");
  }

  String key() {
    return step.toString();
  }

  /** Visits the members of an object whose keys are data, such as kinds of card. */
  void forEachMember(Consumer<Node> reader) {
    for (Object key : members().keySet()) {
      reader.accept(member(String.valueOf(key)));
    }
  }

  /** Does as {@link #forEachMember} for a member that may be left out. */
  void forEachIn(String key, Consumer<Node> reader) {
    find(key).ifPresent(member -> member.forEachMember(reader));
  }

  boolean has(String key) {
    return members().containsKey(key);
  }

  /** Returns a member, which is null if it is missing. */
  Node member(String key) {
    Object member = members().get(key);
    return new Node(member == null ? Optional.empty() : member, this, key);
  }

  /** Returns a member that must be there. */
  Node get(String key) {
    allow(key);
    if (!has(key)) {
      throw member(key).error("it is missing");
    }
    return member(key);
  }

  /** Returns a member, unless it is missing or null. */
  Optional<Node> find(String key) {
    allow(key);
    return Optional.of(member(key)).filter(member -> !member.isNull());
  }

  /** Counts keys as known, without reading them. */
  void allow(String... keys) {
    for (String key : keys) {
      if (!asked.contains(key)) {
        asked.add(key);
      }
    }
  }

  /** Reads an object, and refuses any key that nobody asked for. */
  <T> T object(Function<Node, T> reader) {
    T read = judge(() -> reader.apply(this));
    refuseOtherKeys();
    return read;
  }

  void refuseOtherKeys() {
    forEachMember(
        member -> {
          if (!asked.contains(member.key())) {
            throw member.unknown("key", member.key(), asked);
          }
        });
  }
}
