package io.github.catanengine.record;

import io.github.catanengine.GameConfig;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import io.github.catanengine.spi.VariantRegistry;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Thrown for a word that a game does not have, though a variant that it lacks may. */
final class UnknownWord extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final String sort;
  private final String word;

  /** Takes the {@linkplain Names#sort sort} of thing that was due, and the word in lower case. */
  UnknownWord(String sort, String word, String message) {
    super(message);
    this.sort = sort;
    this.word = word;
  }

  /** Adds to the error for an unknown word the variants that have it at their default settings. */
  static RecordException explain(RecordException error, Supplier<VariantRegistry> variants) {
    if (!(error.getCause() instanceof UnknownWord unknown)) {
      return error;
    }
    String lines =
        factories(variants).stream()
            .filter(unknown::isAddedBy)
            .map(factory -> "'variant " + factory.name() + "'")
            .collect(Collectors.joining(" or "));
    return lines.isEmpty()
        ? error
        : error.withHint("'" + unknown.word + "' needs " + lines + " in the header");
  }

  private static List<VariantFactory> factories(Supplier<VariantRegistry> variants) {
    try {
      return variants.get().factories();
    } catch (RuntimeException | ServiceConfigurationError noPartOfThisGame) {
      return List.of();
    }
  }

  private boolean isAddedBy(VariantFactory factory) {
    try {
      Variant variant = factory.create();
      Box box = Box.of(List.of(variant));
      return isAmong(Vocabulary.componentsOf(box)) || isAmong(rulesOf(variant, box));
    } catch (RuntimeException | LinkageError notPlayableAsItComes) {
      return false;
    }
  }

  /** Verbs and awards are declared only for a game, so this sets one up. */
  private static Stream<Names<?>> rulesOf(Variant variant, Box box) {
    Ruleset rules =
        Internals.resolve(
            GameConfig.builder().players(Header.standIns(box)).addVariant(variant).seed(0).build());
    ActionLines actions = new ActionLines(rules);
    return Stream.of(actions.verbs, actions.words.awards);
  }

  private boolean isAmong(Stream<Names<?>> sorts) {
    return sorts.anyMatch(names -> names.sort().equals(sort) && names.words().contains(word));
  }
}
