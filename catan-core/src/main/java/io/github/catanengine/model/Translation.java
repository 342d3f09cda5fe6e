package io.github.catanengine.model;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.internal.text.Template;
import io.github.catanengine.internal.text.Words;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Says sentences with an app's own texts, and its own rendering of each type of argument. Whatever
 * it is not given stays English. Immutable.
 */
public final class Translation {
  private static final Translation ENGLISH =
      new Translation(ImmutableMap.of(), ImmutableList.of(), null);

  private record Rendering<T>(Class<T> type, Function<? super T, String> text) {
    String of(Object value) {
      return text.apply(type.cast(value));
    }
  }

  private final ImmutableMap<String, String> texts;
  private final ImmutableList<Rendering<?>> renderings;
  private final @Nullable Function<List<String>, String> lists;

  private Translation(
      ImmutableMap<String, String> texts,
      ImmutableList<Rendering<?>> renderings,
      @Nullable Function<List<String>, String> lists) {
    this.texts = texts;
    this.renderings = renderings;
    this.lists = lists;
  }

  /** Returns the library's own English. */
  public static Translation english() {
    return ENGLISH;
  }

  /**
   * Returns this with texts for some keys, written as {@link Wording#english} is. A text may use
   * the gaps in any order, and need not use them all.
   *
   * @throws IllegalArgumentException if a text has a brace that belongs to no gap
   */
  public Translation withTexts(Map<String, String> byKey) {
    byKey.values().forEach(Template::gaps);
    return new Translation(
        ImmutableMap.<String, String>builder().putAll(texts).putAll(byKey).buildKeepingLast(),
        renderings,
        lists);
  }

  /**
   * Returns this with a rendering for the arguments of a class, such as players' display names. It
   * also applies within lists, cards and other sentences. The last one that fits is used.
   */
  public <T> Translation with(Class<T> type, Function<? super T, String> text) {
    Rendering<T> rendering = new Rendering<>(requireNonNull(type), requireNonNull(text));
    return new Translation(
        texts,
        ImmutableList.<Rendering<?>>builder().add(rendering).addAll(renderings).build(),
        lists);
  }

  /** Returns this with a way to join the rendered items of a list, of which there may be none. */
  public Translation withLists(Function<List<String>, String> join) {
    return new Translation(texts, renderings, requireNonNull(join));
  }

  /**
   * Returns a sentence as text.
   *
   * @throws IllegalArgumentException if the text for its key has a gap that its wording lacks
   */
  public String say(Worded worded) {
    Sentence sentence = worded.sentence();
    String text = texts.getOrDefault(sentence.key(), sentence.wording().declared());
    return Template.fill(text, sentence.arguments(), this::render);
  }

  /** Returns one argument as text, for an app that fills the gaps with a library of its own. */
  public String render(Object argument) {
    for (Rendering<?> rendering : renderings) {
      if (rendering.type().isInstance(argument)) {
        return rendering.of(argument);
      }
    }
    if (argument instanceof Sentence sentence) {
      return say(sentence);
    } else if (argument instanceof List<?> items) {
      return join(items);
    } else if (argument instanceof Cards cards) {
      return cards.isEmpty()
          ? join(List.of())
          : cards.kinds().stream()
              .map(kind -> render(cards.count(kind)) + " " + render(kind))
              .collect(joining(" "));
    } else if (argument instanceof Enum<?> constant
        && constant.toString().equals(constant.name())) {
      return Words.of(constant);
    }
    return argument.toString();
  }

  private String join(List<?> items) {
    List<String> rendered = Lists.transform(items, this::render);
    if (lists != null) {
      return lists.apply(rendered);
    }
    boolean clauses = items.stream().anyMatch(Sentence.class::isInstance);
    return clauses ? String.join("; ", rendered) : Words.list(rendered);
  }
}
