package io.github.catanengine.internal.position;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.State;
import java.util.Arrays;
import java.util.Optional;

/** Pieces that stand where no placement rule or waiver could have let them be built. */
public final class Misplacement {
  private Misplacement() {}

  /** Says which rule the piece on a place breaks, if any. As in a position, it need not connect. */
  public static Optional<String> of(State s, int place) {
    Ruleset rules = s.rules();
    boolean building = s.pieces().hasBuilding(place);
    if ((building || s.pieces().kind(place) == Box.ROAD)
        && !s.layout().touchesLand(place)
        && !mayBeWaived(rules, Refusal.Code.NOT_ON_LAND, place)) {
      return Optional.of(s.pieces().describe(rules, place) + " is not on land");
    } else if (!building || mayBeWaived(rules, Refusal.Code.DISTANCE_RULE, place)) {
      return Optional.empty();
    }
    for (int neighbor : rules.places.neighbors(place)) {
      if (s.pieces().hasBuilding(neighbor)
          && !mayBeWaived(rules, Refusal.Code.DISTANCE_RULE, neighbor)) {
        return Optional.of(
            s.pieces().describe(rules, place)
                + " breaks the distance rule: it is next to "
                + s.pieces().describe(rules, neighbor));
      }
    }
    return Optional.empty();
  }

  /** A waiver's own test is not asked: it may have held when the piece was built. */
  private static boolean mayBeWaived(Ruleset rules, Refusal.Code rule, int place) {
    return Arrays.stream(rules.hooks.waivers)
        .anyMatch(waiver -> waiver.rule().equals(rule) && waiver.places().has(place));
  }
}
