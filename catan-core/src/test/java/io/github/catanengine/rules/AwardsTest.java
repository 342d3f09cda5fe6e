package io.github.catanengine.rules;

import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.ORANGE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static io.github.catanengine.model.Award.LARGEST_ARMY;
import static io.github.catanengine.model.Award.LONGEST_ROAD;

import io.github.catanengine.fixtures.Scene;
import org.junit.jupiter.api.Test;

class AwardsTest {
  private static final String BLUE_HOLDS_SEVEN =
      """
      has blue roads c1.NW c1.NE c2.NW c2.NE c3.NW c3.NE c4.NW
      has red roads b1.E c1.E; has red cards 2 brick 2 lumber 1 wool 1 grain; turn red rolled
      """;
  private static final String WHITE_FIVE = "has white roads e3.NW e3.NE e4.NW e4.NE e5.NW;";
  private static final String ORANGE_FIVE = "has orange roads a1.NW a1.NE a2.NW a2.NE a3.NW;";

  @Test
  void longestRoadNeedsFive() {
    Scene.of("has red roads c1.NW c1.NE c2.NW; has red cards 2 brick 2 lumber; turn red rolled")
        .play("red road c2.NE")
        .awards(LONGEST_ROAD)
        .play("red road c3.NW")
        .awards(LONGEST_ROAD, RED)
        .scores(RED, 2);
  }

  @Test
  void theHolderMustBeBeatenAndNotJustEqualled() {
    Scene.of(
            WHITE_FIVE
                + "has red roads c1.NW c1.NE c2.NW c2.NE; has red cards 2 brick 2 lumber; turn red rolled")
        .play("red road c3.NW")
        .awards(LONGEST_ROAD, WHITE)
        .play("red road c3.NE")
        .awards(LONGEST_ROAD, RED)
        .scores(WHITE, 0);
  }

  @Test
  void aHolderWhoStillTiesAfterACutKeepsTheCard() {
    Scene.of(BLUE_HOLDS_SEVEN + WHITE_FIVE)
        .play("red settle c1.NE")
        .hasRoad(BLUE, 5)
        .awards(LONGEST_ROAD, BLUE);
  }

  @Test
  void aSoleLeaderAfterACutTakesIt() {
    Scene.of(BLUE_HOLDS_SEVEN + WHITE_FIVE)
        .play("red settle c2.N")
        .awards(LONGEST_ROAD, WHITE)
        .scores(BLUE, 0);
  }

  @Test
  void whenOnlyRivalsTieNobodyHoldsItUntilOneLeads() {
    Scene.of(BLUE_HOLDS_SEVEN + WHITE_FIVE + ORANGE_FIVE + "has white cards 1 brick 1 lumber")
        .play("red settle c2.N")
        .awards(LONGEST_ROAD)
        .play("red end; blue roll -> 1 1; blue end; white roll -> 1 1; white road e5.NE")
        .awards(LONGEST_ROAD, WHITE);
  }

  @Test
  void aCutThatBreaksATieGivesTheCardToTheOther() {
    Scene.of(
            WHITE_FIVE
                + ORANGE_FIVE
                + "has red roads d3.E; has red cards 1 brick 1 lumber 1 wool 1 grain; turn red rolled")
        .awards(LONGEST_ROAD)
        .play("red settle e4.N")
        .awards(LONGEST_ROAD, ORANGE);
  }

  @Test
  void largestArmyNeedsThreePlayedKnights() {
    Scene.of("has red knights 1; has red development knight knight; turn red")
        .play("red knight")
        .awards(LARGEST_ARMY);
    Scene.of("has red knights 2; has red development knight; turn red")
        .play("red knight")
        .tells("red plays knight", "red holds largest-army", "red must move the robber")
        .scores(RED, 2);
  }

  @Test
  void largestArmyMovesOnlyToALargerOne() {
    Scene.of("has blue knights 3; has red knights 2; has red development knight; turn red")
        .play("red knight")
        .awards(LARGEST_ARMY, BLUE);
    Scene.of(
            "has blue knights 3; has red knights 3; holder largest-army blue; has red development knight; turn red")
        .play("red knight")
        .awards(LARGEST_ARMY, RED)
        .scores(BLUE, 0);
  }
}
