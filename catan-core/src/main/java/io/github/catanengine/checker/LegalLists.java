package io.github.catanengine.checker;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.RefusedException;
import io.github.catanengine.internal.ruleset.Catalogue;
import io.github.catanengine.internal.ruleset.FieldNumbering;
import io.github.catanengine.internal.ruleset.Numbering;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Verb;
import java.util.List;
import java.util.Optional;

/** Holds the legal lists against {@code check} and {@code apply}, and the index against seeds. */
final class LegalLists {
  private LegalLists() {}

  static void checkNobodyIsStuck(GameState game, List<Action> legal) {
    if (legal.isEmpty() && game.winner().isEmpty()) {
      throw new Violation(
          Law.NOBODY_STUCK,
          "the game awaits %s in the phase %s, and no action is listed",
          game.awaited().get(0),
          game.phase());
    }
  }

  /** Checks one action of any kind against its player's list, and returns whether it is legal. */
  @CanIgnoreReturnValue
  static boolean check(Ruleset rules, GameState game, List<Action> legal, Action action) {
    Optional<Refusal> refusal = game.check(action);
    int first = legal.indexOf(action);
    if (refusal.isPresent() && first >= 0) {
      throw listedButRefused(game, action, refusal.get());
    } else if (refusal.isEmpty() && first < 0 && isListable(rules, action)) {
      throw new Violation(Law.LEGAL_LIST, "'%s' is allowed but not listed", game.describe(action));
    } else if (first >= 0 && first != legal.lastIndexOf(action)) {
      throw new Violation(Law.LEGAL_LIST, "'%s' is listed twice", game.describe(action));
    }
    return refusal.isEmpty();
  }

  static Violation listedButRefused(GameState game, Action action, Refusal refusal) {
    return new Violation(
        Law.LEGAL_LIST, "'%s' is listed but refused: %s", game.describe(action), refusal.message());
  }

  /** Offers, discards of several cards, and a variant's actions without forms are never listed. */
  static boolean isListable(Ruleset rules, Action action) {
    Verb<?> verb = requireNonNull(rules.catalogue.verb(action));
    Numbering<?> forms = rules.catalogue.numbering(verb);
    return forms instanceof FieldNumbering<?>
        ? rules.catalogue.find(action) != Catalogue.NONE
        : forms.size() > 0;
  }

  /** Checks that an illegal action is answered with its refusal. */
  static void checkRefused(GameState game, Action action) {
    try {
      game.apply(action);
    } catch (RefusedException refused) {
      if (game.check(action).equals(Optional.of(refused.refusal()))) {
        return;
      }
    }
    throw new Violation(
        Law.LEGAL_LIST, "check and apply disagree about '%s'", game.describe(action));
  }

  /** Checks that two games that differ only in their seeds number their actions alike. */
  static void checkSameIndex(Ruleset one, Ruleset other) {
    if (one.catalogue.size() != other.catalogue.size()) {
      throw new Violation(
          Law.ACTION_INDEX,
          "the index has %d actions with one seed and %d with another",
          one.catalogue.size(),
          other.catalogue.size());
    }
    for (int move = 0, moves = one.catalogue.size(); move < moves; move++) {
      if (!one.catalogue.action(0, move).equals(other.catalogue.action(0, move))) {
        throw new Violation(
            Law.ACTION_INDEX,
            "number %d is '%s' with one seed and '%s' with another",
            move,
            one.catalogue.action(0, move),
            other.catalogue.action(0, move));
      }
    }
  }
}
