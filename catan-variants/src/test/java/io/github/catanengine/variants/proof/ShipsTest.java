package io.github.catanengine.variants.proof;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameState;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Side;
import io.github.catanengine.model.Award;
import io.github.catanengine.variants.Games;
import org.junit.jupiter.api.Test;

class ShipsTest {
  /** Red has a port on the east coast, a road of three behind it, and the cards for three ships. */
  private static final String PORT =
      """
      variant ships
      has red settlements c5.NE
      has red roads c5.NE c5.NW c5.W
      has red cards 3 lumber 3 wool 1 brick
      turn red rolled
      """;

  @Test
  void theSeaSurroundsTheIslandAndTakesNoRobberOrRoad() {
    GameState game =
        Games.onBeginnerBoard(
                PORT
                    + """
        check refused red road c6.NW
        red end
        blue roll -> 3 4
        check refused blue robber c6
        check moves blue robber=18
        """)
            .state();
    assertThat(game.board().terrain(Hex.parse("c6"))).isEqualTo(Ships.SEA);
  }

  @Test
  void shipsCountForLongestRoadThroughAPort() {
    GameState game =
        Games.onBeginnerBoard(
                PORT
                    + """
        check refused red ship c6.NE
        red ship c6.NW
        check road red 4
        red ship c6.NE
        check holder longest-road red
        check hand red 1 brick 1 lumber 1 wool
        """)
            .state();
    assertThat(game.piecesLeft(game.player("red"), Ships.SHIP)).isEqualTo(13);
  }

  @Test
  void aShipAndARoadDoNotJoinWithoutAPort() {
    GameState game =
        Games.onBeginnerBoard(
                """
        variant ships
        has red roads c5.NE c5.NW c5.W
        has red ships c6.NW c6.NE
        turn red
        """)
            .state();
    assertThat(game.roadLength(game.player("red"))).isEqualTo(3);
  }

  @Test
  void theLastShipSailsOnceATurn() {
    GameState game =
        Games.onBeginnerBoard(
                PORT
                    + """
        red ship c6.NW
        red ship c6.NE
        check refused red sail c6.NW to c5.E
        red sail c6.NE to b5.E
        check road red 5
        check refused red sail b5.E to c6.NE
        red end
        blue roll -> 6 6
        blue end
        white roll -> 6 6
        white end
        orange roll -> 6 6
        orange end
        red roll -> 6 6
        red sail b5.E to c6.NE
        """)
            .state();
    assertThat(game.pieceAt(Side.parse("b5.E"))).isEmpty();
  }

  @Test
  void aShipThatSailsCanJoinTwoLinesAndWinTheAward() {
    GameState game =
        Games.onBeginnerBoard(
                """
        variant ships
        has red settlements c5.NE
        has red roads c5.NE c5.NW c5.W
        has red ships c5.E c6.NE
        turn red rolled
        check road red 4
        red sail c5.E to c6.NW
        """)
            .state();
    assertThat(game.holder(Award.LONGEST_ROAD)).contains(game.player("red"));
  }
}
