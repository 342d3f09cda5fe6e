package io.github.catanengine;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.internal.rules.AddedRule;
import io.github.catanengine.internal.rules.Reasons;
import io.github.catanengine.internal.rules.Wordings;
import io.github.catanengine.internal.ruleset.ActionTerms;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Verb;
import io.github.catanengine.internal.text.Template;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Parameter;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Task;
import io.github.catanengine.model.Turn;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.VariantRegistry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * All that some games can say, for a translator: the wordings of their events and refusals.
 * Immutable.
 */
public final class Phrasebook {
  /** The classes whose wordings any game may use, besides those of its events. */
  private static final List<Class<?>> COMMON =
      List.of(
          Reasons.class, OpenOffer.class, Pile.class, PlacedPiece.class, Task.class, Turn.class);

  private static final Wording PROSE = Sentence.prose("").wording();

  private final Map<String, Wording> byKey = new TreeMap<>();
  private final Set<String> inProse = new TreeSet<>();

  private Phrasebook(Collection<GameConfig> games) {
    COMMON.forEach(type -> Wordings.declaredBy(type).forEach(this::add));
    games.forEach(game -> add(game.resolve()));
  }

  /**
   * Returns the phrasebook of the base game and some variants, read from their {@link SampleGames}.
   *
   * @throws IllegalArgumentException if one of them cannot be played, or two wordings share a key
   */
  public static Phrasebook of(VariantRegistry variants) {
    return of(SampleGames.of(variants));
  }

  /**
   * Returns the phrasebook of some games.
   *
   * @throws IllegalArgumentException if one of them cannot be played, or two wordings share a key
   */
  public static Phrasebook of(Collection<GameConfig> games) {
    return new Phrasebook(games);
  }

  /** Returns the wordings, in the order of their keys. */
  public List<Wording> wordings() {
    return List.copyOf(byKey.values());
  }

  /** Returns the refusals that have only prose, each as {@code variant/code}, in order. */
  public List<String> inProse() {
    return List.copyOf(inProse);
  }

  /**
   * Returns what is wrong with a translator's texts, each as {@code key: fault}, in the order of
   * the keys: a key that is not in this book, a stray brace, or a gap that the key has no argument
   * for. Texts may be missing.
   */
  public List<String> faultsIn(Map<String, String> texts) {
    List<String> faults = new ArrayList<>();
    new TreeMap<>(texts)
        .forEach(
            (key, text) -> faultIn(key, text).ifPresent(fault -> faults.add(key + ": " + fault)));
    return List.copyOf(faults);
  }

  private Optional<String> faultIn(String key, String text) {
    Wording wording = key.equals(PROSE.key()) ? PROSE : byKey.get(key);
    if (wording == null) {
      return Optional.of("no such key");
    }
    List<String> names = Lists.transform(wording.parameters(), Parameter::name);
    try {
      return Template.gaps(text).keySet().stream()
          .filter(gap -> !names.contains(gap))
          .findFirst()
          .map(gap -> Template.noSuchGap(gap, names));
    } catch (IllegalArgumentException strayBrace) {
      return Optional.ofNullable(strayBrace.getMessage());
    }
  }

  private void add(Ruleset rules) {
    rules.hooks.events.all().forEach(event -> Wordings.of(event).forEach(this::add));
    for (Hooks.Placement placement : rules.hooks.placements) {
      add(placement.rule().variant(), placement.rule().hook());
    }
    for (Verb<?> verb : rules.catalogue.verbs()) {
      rules
          .hooks
          .amendments(verb)
          .restrictions()
          .forEach(added -> add(added.rule().variant(), added.rule().hook()));
      if (verb instanceof AddedRule<?> added) {
        add(verb.variant(), added.terms());
      }
    }
  }

  private void add(String variant, ActionTerms<?> terms) {
    terms.generalTerms.forEach(term -> add(variant, term));
    terms.requirements.forEach(term -> add(variant, term));
    if (terms.absence != null) {
      add(variant, Refusal.Code.NOT_IN_GAME, terms.absence.wording());
    }
  }

  private void add(String variant, Requirement<?> requirement) {
    requirement.wordings().forEach(wording -> add(variant, requirement.code(), wording));
  }

  private void add(String variant, Refusal.Code code, Wording wording) {
    if (wording.equals(PROSE)) {
      inProse.add(variant + "/" + code);
    } else {
      add(wording);
    }
  }

  private void add(Wording wording) {
    Wording namesake = byKey.put(wording.key(), wording);
    checkArgument(
        namesake == null || namesake.equals(wording),
        "two wordings share a key: '%s' and '%s'",
        namesake,
        wording);
  }
}
