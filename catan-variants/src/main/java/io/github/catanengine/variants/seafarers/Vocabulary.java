package io.github.catanengine.variants.seafarers;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Rules;
import java.util.List;

/**
 * Keeps the words of all nine scenarios readable in each, so that a misplaced one gets a reason.
 */
final class Vocabulary {
  private record Entry(
      List<Scenario> owners,
      List<Codec<? extends Action>> verbs,
      List<String> holdings,
      List<String> checks) {}

  private static final ImmutableList<Entry> ENTRIES =
      ImmutableList.of(
          new Entry(
              List.of(Scenarios.FOG_ISLANDS),
              List.of(FogIslands.EXPLORE_VERB),
              List.of(),
              List.of()),
          new Entry(
              List.of(Scenarios.FORGOTTEN_TRIBE),
              List.of(ForgottenTribe.GIFT_VERB),
              List.of("harbors"),
              List.of()),
          new Entry(
              List.of(Scenarios.FORGOTTEN_TRIBE, Scenarios.NEW_WORLD),
              List.of(Harbors.PLACE_VERB),
              List.of(),
              List.of()),
          new Entry(
              List.of(Scenarios.NEW_WORLD), List.of(NewWorld.DRAW_VERB), List.of(), List.of()),
          new Entry(
              List.of(Scenarios.CLOTH), List.of(), List.of("bolts"), List.of("bolts", "village")),
          new Entry(
              List.of(Scenarios.PIRATE_ISLANDS),
              List.of(Fleet.FORFEIT_VERB, PirateIslands.ROB_VERB, Fortresses.ATTACK_VERB),
              List.of("warships", "lairs"),
              List.of("warships", "lairs")),
          new Entry(
              List.of(Scenarios.WONDERS),
              List.of(Wonders.CLAIM_VERB, Wonders.BUILD_VERB),
              List.of("wonder"),
              List.of("wonder")));

  private Vocabulary() {}

  /** Refuses the words of the book's other scenarios. One from elsewhere is free to use them. */
  static void refuseOthers(Rules rules, Scenario played) {
    for (Entry entry : ENTRIES) {
      if (Scenarios.ALL.contains(played) && !entry.owners().contains(played)) {
        entry.verbs().forEach(verb -> refuse(rules, verb, played));
        for (String word : entry.holdings()) {
          rules
              .notation()
              .holding(
                  word, (table, player, line) -> fail(word, played), (game, player) -> List.of());
        }
        for (String word : entry.checks()) {
          rules.notation().check(word, (game, line) -> fail(word, played));
        }
      }
    }
  }

  static void refuse(Rules rules, Codec<? extends Action> verb, Scenario played) {
    rules.absentAction(verb, reason(verb.name(), played));
  }

  private static void fail(String word, Scenario played) {
    throw new IllegalArgumentException(reason(word, played).toString());
  }

  /** Each scenario has a key of its own, so that its title can be translated. */
  private static Sentence reason(String word, Scenario played) {
    return Wording.of(
            "seafarers/not-part-of." + played.name(), "''{word}'' is not part of {title:text}")
        .with(word, played.title());
  }
}
