package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.variants.knights.actions.PlayFreeRoads;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.rules.Declare;

/** Road Building: two free roads, as in the base game, whose card keeps the verb. */
final class RoadBuilding {
  private RoadBuilding() {}

  static void define(Rules rules) {
    Play.card(
            Declare.action(rules, "free-roads", PlayFreeRoads.class).during(Phase.MAIN),
            ProgressCard.ROAD_BUILDING,
            (table, play) -> table.setFreeRoads(2))
        .when(
            Requirement.of(
                Refusal.Code.NO_ROAD_POSSIBLE,
                (game, player) -> game.canAnswer(Step.FREE_ROAD, player),
                Wording.of("cities-and-knights/no-road-to-place", "{player} has no road to place"),
                player -> player));
  }
}
