package io.github.catanengine.variants.seafarers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.GameState;
import io.github.catanengine.History;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WondersTest {
  private static final String SITES = "scenario=wonders wall=d2.S bridge=e5.N";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      cathedral | 1 brick 1 grain 3 ore | cities a1.N;chits 4 | cities a1.N;chits 3;development victory-point
      cathedral | 1 brick 1 grain 3 ore | cities a1.N;chits 4 | settlements a1.N;chits 5
      great-bridge | 3 lumber 1 wool 1 grain | settlements e5.N | settlements d2.S
      great-wall | 3 brick 1 lumber 1 grain | cities d2.S | cities e5.N
      monument | 3 grain 2 ore | cities a1.N;ships c3.NW c3.NE c3.E c3.SE c3.SW | cities a1.N;ships c3.NW c3.NE c3.E c3.SE
      monument | 3 grain 2 ore | cities a1.N;roads c1.NW c1.NE c1.E c1.SE c1.SW | settlements a1.N;cities b4.N;roads c1.NW c1.NE c1.E c1.SE c1.SW
      theater | 1 brick 1 lumber 3 wool | cities a1.N b4.N | cities a1.N;settlements b4.N
      """)
  void eachWonderHasItsConditionAndPrice(
      String wonder, String price, String enough, String tooLittle) {
    Bay.play(
        SITES,
        position(enough + ";cards " + price)
            + "red claim "
            + wonder
            + "\nred wonder\ncheck hand red none\ncheck wonder red "
            + wonder
            + " 1");
    Bay.assertRefused(
        Bay.play(SITES, position(tooLittle)),
        "red claim " + wonder,
        "not-allowed",
        "the " + wonder + " needs ");
  }

  private static String position(String holdings) {
    return "harbor a1.NW any\nhas red "
        + holdings.replace(";", "\nhas red ")
        + "\nturn red rolled\n";
  }

  @Test
  void aClaimTakesAShipAndEndsTrading() {
    History game =
        Bay.play(
            SITES,
            "option phases=separate\n"
                + position("cities d2.S e5.N;cards 4 ore")
                + "check wonder red none\nred claim theater\ncheck refused red bank ore for wool");
    assertThat(game.state().piecesLeft(game.state().player("red"), Seafarers.SHIP)).isEqualTo(14);
    assertThat(Bay.story(game)).containsExactly("red claims the theater");
    Bay.assertRefused(game, "red claim great-wall", "not-allowed", "red has a wonder");
    Bay.assertRefused(game.undo(), "red wonder", "not-allowed", "red has claimed no wonder");
  }

  @Test
  void aPlayerWhoBuildsAllShipsWithoutAClaimCanNeverWin() {
    String ships =
        "has red ships a2.NW a2.NE a2.E a2.SE a2.SW a2.W a3.NW a3.NE a3.E a3.SE a3.SW b2.E b2.SE b2.SW\nturn red\n";
    Map.of("has red ships b2.W", true, "", false, "has red wonder theater 0", false)
        .forEach(
            (last, out) -> {
              GameState game = Bay.play(SITES, ships + last).state();
              assertThat(Wonders.isOutOfReach(game, game.player("red"))).isEqualTo(out);
            });
  }

  @Test
  void aWonderHasOneBuilder() {
    History game = Bay.play(SITES, "has blue wonder great-wall 0\n" + position("cities d2.S"));
    Bay.assertRefused(game, "red claim great-wall", "occupied", "has been claimed");
  }

  @ParameterizedTest
  @CsvSource({
    "10, 1, 0, red",
    "10, 1, 1, none",
    "10, 0, 0, none",
    "9, 3, 0, none",
    "0, 4, 0, red",
    "0, 0, 4, none"
  })
  void theScoreWinsOnlyWithTheMostLevels(int points, int levels, int blues, String winner) {
    Bay.play(
        SITES,
        "has blue wonder monument "
            + blues
            + "\n"
            + position("chits " + points + ";wonder theater " + levels)
            + "check winner "
            + winner);
  }

  @ParameterizedTest
  @CsvSource({
    "has red wonder theater 5",
    "has red wonder theater 1;has blue wonder theater 1",
    "has red wonder theater 1;has red wonder monument 1"
  })
  void aPositionKeepsToThat(String lines) {
    assertThatThrownBy(() -> Bay.play(SITES, lines.replace(';', '\n') + "\nturn red"))
        .hasMessageContaining("one builder");
  }
}
