package io.github.catanengine.internal.definition;

import io.github.catanengine.board.Board;
import io.github.catanengine.internal.rules.Rulebook;
import io.github.catanengine.internal.ruleset.Author;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Roster;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Topology;
import io.github.catanengine.spi.Variant;
import java.util.List;

/** Makes the ruleset of a game. */
public final class Rulesets {
  private static final Hooks BASE_GAME = Definition.baseHooks(new Author());

  private Rulesets() {}

  /** Puts a game together from resolved variants in their order. */
  public static Ruleset of(Roster roster, Board board, List<Variant> variants) {
    Roster.Shape shape = roster.shapeOf(board, Rulebook.RULES);
    Hooks hooks = variants.isEmpty() ? BASE_GAME : define(roster, board, shape, variants);
    return new Ruleset(roster, board, shape, variants, hooks);
  }

  private static Hooks define(
      Roster roster, Board board, Roster.Shape shape, List<Variant> variants) {
    Topology places = shape.parts().places();
    Hooks hooks = roster.knownHooks.find(variants, places);
    if (hooks != null) {
      return hooks;
    }
    Hooks shared = roster.edition.knownHooks.find(variants, places);
    if (shared != null) {
      hooks = shared.seating(shape);
    } else {
      Definition definition = new Definition(roster, board, shape, variants);
      hooks = definition.define();
      if (definition.hasReadBoard()) {
        return hooks;
      } else if (roster.edition.isShared && !definition.hasReadPlayers()) {
        roster.edition.knownHooks.add(variants, places, hooks);
      }
    }
    roster.knownHooks.add(variants, places, hooks);
    return hooks;
  }
}
