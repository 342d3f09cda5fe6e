package io.github.catanengine.rules;

import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.chance.Outcome;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Phase;
import org.junit.jupiter.api.Test;

class ProductionTest {
  @Test
  void settlementsTakeOneCardAndCitiesTwoFromEveryHexWithTheNumber() {
    Scene scene =
        Scene.of(
                "has red settlements c3.N; has red cities e4.N; has blue cities b2.N; has white settlements a3.N; turn white")
            .play("white roll -> 2 4")
            .tells("white rolls 6", "red receives 1 brick 2 grain", "blue receives 2 brick")
            .awaits(Phase.MAIN, WHITE);
    assertThat(scene.game().bank()).hasToString("16 brick 19 lumber 19 wool 17 grain 19 ore");
    assertThat(scene.game().lastRoll()).contains(Outcome.dice(2, 4));
  }

  @Test
  void theRobberBlocksItsOwnHexOnly() {
    Scene.of(
            "robber b2; has red settlements c3.N; has red cities e4.N; has blue settlements e4.S; turn red")
        .play("red roll -> 3 3")
        .tells(
            "red rolls 6", "the robber blocks b2", "red receives 2 grain", "blue receives 1 grain")
        .play("red end; blue roll -> 2 2")
        .tells("blue rolls 4", "red receives 1 wool 2 grain");
  }

  @Test
  void aBankThatJustSufficesPaysEverybody() {
    Scene.of("has red settlements c3.N; has blue cities b2.N; has white cards 16 brick; turn red")
        .play("red roll -> 3 3")
        .tells("red rolls 6", "red receives 1 brick", "blue receives 2 brick");
  }

  @Test
  void whenSeveralClaimTooMuchNobodyGetsThatResourceButOthersArePaid() {
    Scene.of(
            "has red settlements c3.N e4.N; has blue cities b2.N; has white cards 17 brick 18 grain; turn red")
        .play("red roll -> 3 3")
        .tells("red rolls 6", "the bank is short of brick", "red receives 1 grain")
        .holds(BLUE, "none");
  }

  @Test
  void aSoleClaimantTakesWhatIsLeft() {
    Scene.of(
            "has blue cities c3.N b2.N; has red settlements e4.N; has white cards 16 brick; turn red")
        .play("red roll -> 3 3")
        .tells(
            "red rolls 6",
            "the bank is short of brick",
            "red receives 1 grain",
            "blue receives 3 brick");
  }

  @Test
  void aBuildingUnderTheRobberIsNoClaimant() {
    Scene.of(
            "robber a1; has red settlements a1.N; has blue cities a1.S; has blue cards 18 ore; turn red")
        .play("red roll -> 5 5")
        .holds(BLUE, "18 ore");
    Scene.of(
            "robber c4; has red settlements c4.N; has blue cities e4.N; has white cards 18 ore; turn red")
        .play("red roll -> 1 2")
        .holds(RED, "none")
        .holds(BLUE, "1 ore");
  }

  @Test
  void aNewCityProducesFromTheNextRollOn() {
    Scene.of("has red settlements c3.N; has red cards 2 grain 3 ore; turn red rolled")
        .play("red city c3.N; red end; blue roll -> 1 3")
        .holds(RED, "2 wool");
  }
}
