package io.github.catanengine.internal.ruleset;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.github.catanengine.actions.Action;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Explanation;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Help;
import io.github.catanengine.spi.PublicGame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The help that variants give. Filled while they define, and then only read. */
public final class HelpLines implements Help {
  /** An explanation that applies while a test holds. */
  public record Conditional<T>(Authored<Predicate<T>> when, Explanation explanation) {}

  private final Author author;
  public final ListMultimap<String, String> variants = ArrayListMultimap.create();
  public final ListMultimap<Phase, Conditional<PublicGame>> phases = ArrayListMultimap.create();
  public final ListMultimap<Phase, String> hints = ArrayListMultimap.create();
  public final List<Conditional<Turn>> turns = new ArrayList<>(0);
  public final Map<Class<?>, Explanation> actions = new HashMap<>();
  public final Map<Class<?>, String> cards = new HashMap<>();
  public final Map<String, String> words = new LinkedHashMap<>();

  public HelpLines(Author author) {
    this.author = author;
  }

  /** Returns {@code Year of plenty} for {@code year-of-plenty}. */
  public static String titleOf(String name) {
    return Ascii.toUpperCase(name.charAt(0)) + name.substring(1).replace('-', ' ');
  }

  @Override
  public void about(String text) {
    variants.put(author.name(), requireNonNull(text));
  }

  @Override
  public void phase(Phase phase, Predicate<PublicGame> when, String title, String text) {
    phases.put(phase, new Conditional<>(author.sign(when), Explanation.of(title, text)));
  }

  @Override
  public void hint(Phase phase, String text) {
    author.name();
    hints.put(phase, requireNonNull(text));
  }

  @Override
  public void turn(Predicate<Turn> kind, String title, String text) {
    turns.add(new Conditional<>(author.sign(kind), Explanation.of(title, text)));
  }

  @Override
  public void action(Class<? extends Action> type, String title, String text) {
    author.name();
    actions.put(type, Explanation.of(title, text));
  }

  @Override
  public void card(String card, Class<? extends Action> type, String text) {
    action(type, titleOf(Words.checkName(card)), text);
    cards.put(type, card);
  }

  @Override
  public void word(String word, String text) {
    author.name();
    words.put(Words.checkName(word), requireNonNull(text));
  }
}
