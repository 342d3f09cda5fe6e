package io.github.catanengine.record;

import io.github.catanengine.internal.text.Choices;
import io.github.catanengine.internal.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The things of one sort that a game has, by the words that people type for them. */
final class Names<T> {
  private final String what;
  private final String one;
  private final List<String> proper = new ArrayList<>();
  private final Map<String, T> byWord = new LinkedHashMap<>();

  Names(String what, List<? extends T> all, Function<T, String> name) {
    this.what = what;
    this.one = (what.startsWith("a") ? "an " : "a ") + what;
    for (T thing : all) {
      proper.add(name.apply(thing));
      byWord.put(Words.fold(name.apply(thing)), thing);
    }
  }

  /** Accepts another word for a thing, unless it already means something. */
  void alias(String word, T thing) {
    byWord.putIfAbsent(word, thing);
  }

  /** Returns what one of the things is called in messages. */
  String sort() {
    return what;
  }

  List<String> words() {
    return proper;
  }

  @Nullable T find(String folded) {
    return byWord.get(folded);
  }

  boolean has(String folded) {
    return byWord.containsKey(folded);
  }

  /**
   * Takes the name of one thing.
   *
   * @param others what else could stand here, to find a near miss among
   */
  T read(Line line, String... others) {
    T thing = find(line.peek());
    String typed = line.word(one);
    if (thing == null) {
      List<String> near = new ArrayList<>(proper);
      near.addAll(List.of(others));
      near.addAll(byWord.keySet());
      throw new UnknownWord(
          what,
          Words.fold(typed),
          Choices.unknown(what, typed, near) + "; valid: " + Words.list(proper));
    }
    return thing;
  }
}
