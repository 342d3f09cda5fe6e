package io.github.catanengine.variants.seafarers;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.chance.Odds;
import org.junit.jupiter.api.Test;

class FogIslandsTest {
  private static final String BOARD =
      Bay.BOARD.replace("6, sea, sea", "6, fog, fog").replace("4, sea, sea", "4, sea, fog");
  private static final String STACKS =
      "scenario=fog-islands fog=sea,hills,hills,gold,desert tokens=4,9,9";
  private static final String SHIP =
      "has red settlements c2.NE\nhas red cards 1 lumber 1 wool\nturn red rolled\nred ship c3.NW\n";

  @Test
  void theOddsAreThoseOfTwoDraws() {
    GameState game = Bay.play(BOARD, STACKS, SHIP).state();
    Odds odds = game.outcomes(game.legalActions().get(0));
    assertThat(Maps.toMap(odds.outcomes(), odds::weight))
        .hasToString("{sea=3, hills 4=2, hills 9=4, gold 4=1, gold 9=2, desert=3}");
  }

  @Test
  void goldIsPickedBeforeTheNextHexIsExplored() {
    History game =
        Bay.play(
            BOARD,
            STACKS,
            SHIP
                + """
        check moves red explore=2
        red explore b3 -> gold 9
        check moves red gold=5
        red gold ore
        check moves red explore=1
        check refused red explore b2 -> hills
        check refused red explore b2 -> desert 4
        red explore b2 -> brick 4
        check hand red 1 brick 1 ore
        """);
    assertThat(FogIslands.HEX_STACK.contents(game.state())).hasToString("[sea, hills, desert]");
    assertThat(FogIslands.TOKEN_STACK.contents(game.state())).containsExactly(9);
    Bay.assertRefused(
        game.undo(), "red explore c4", "not-allowed", "c4 is not fog that the new piece reaches");
  }

  @Test
  void exploredHexesProduceAndAnEmptyBankPaysNothing() {
    Bay.play(
        BOARD,
        STACKS,
        "has blue cards 19 brick\n"
            + SHIP
            + """
        red explore b3 -> hills 4
        check hand red none
        red explore b2 -> gold 9
        red gold ore
        red end
        blue roll -> 4 5
        check moves red gold=4
        """);
  }

  @Test
  void aStartingRoadExploresButWhatItFindsIsNoStartingIsland() {
    Bay.play(
        BOARD,
        STACKS,
        """
        option first-player=listed
        red settle c2.NE
        check moves red road=2 ship=2
        red road c2.NE
        red explore b2 -> hills 4
        check hand red 1 brick
        check refused blue settle b2.NE
        blue settle b2.N
        """);
  }

  @Test
  void roadBuildingGoesOnWhereTheFirstPieceOpenedTheWay() {
    Bay.play(
        BOARD,
        STACKS,
        """
        has red settlements c2.NE
        has red development road-building
        has blue roads c2.NE c2.E
        turn red rolled
        red road-building
        check moves red ship=1
        red ship c3.NW
        red explore b2 -> desert
        red explore b3 -> sea
        check moves red ship=2
        """);
  }
}
