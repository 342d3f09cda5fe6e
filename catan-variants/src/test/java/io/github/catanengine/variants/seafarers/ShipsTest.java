package io.github.catanengine.variants.seafarers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.History;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.variants.Games;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShipsTest {
  private static final String LINE =
      """
      has red settlements c2.NE
      has red ships c3.NW c3.NE
      has red roads c2.NE
      has red cards 2 lumber 2 wool
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      red ship c3.NW | occupied | is taken
      red ship c1.E | not-a-lane | neither beside the sea
      red ship c4.NW | beside-pirate | pirate's hex
      red ship e5.E | not-connected | no building or ship of red's leads to e5.E
      red sail c2.NE to c2.E | ship-held | no ship of red's
      red sail c3.NW to c2.E | ship-held | is not open
      red sail c3.NE to c3.NE | occupied | is taken
      red sail c3.NE to c1.E | not-a-lane | neither beside the sea
      red sail c3.NE to b3.SE | beside-pirate | pirate's hex
      red sail c3.NE to e5.E | not-connected | once the ship is lifted
      """)
  void aRefusalNamesTheRule(String action, String code, String words) {
    Bay.assertRefused(Bay.play("pirate=c4", LINE + "turn red rolled"), action, code, words);
  }

  @Test
  void aNewShipWaitsAndOnlyOneShipMoves() {
    String record = LINE + "turn red rolled\nred ship c2.E\n";
    Bay.assertRefused(
        Bay.play("", record), "red sail c2.E to c4.NW", "ship-held", "built in this turn");
    Bay.assertRefused(
        Bay.play("", record + "red sail c3.NE to b2.E"),
        "red sail b2.E to c3.NE",
        "ship-already-moved",
        "in this turn");
  }

  @Test
  void aStartingShipTouchesItsSettlement() {
    History game = Bay.play("start=c2", "option first-player=listed\nred settle c2.NE");
    Bay.assertRefused(game, "red ship c3.NE", "not-connected", "does not touch the settlement");
    Bay.assertRefused(game.undo(), "red settle b4.N", "closed-land", "not on a starting island");
  }

  @Test
  void theLastShipStillMovesButNoneIsBuilt() {
    History game =
        Bay.play(
            "",
            """
        has red settlements c2.NE
        has red ships c3.NW e3.W e3.SW e3.SE e4.SW e4.SE e5.SW e5.SE e5.E d5.SE d5.E c5.SE c5.E c5.NE b4.E
        has red cards 1 lumber 1 wool
        turn red rolled
        check ships red 15
        red sail c3.NW to c2.E
        """);
    Bay.assertRefused(game, "red ship c3.NW", "no-piece-left", "red has no ship left");
  }

  @Test
  void aPositionKeepsShipsOnLanes() {
    assertThatThrownBy(() -> Bay.play("", "has red ships c1.E\nturn red"))
        .hasMessageContaining("neither beside the sea");
  }

  @Test
  void aHouseRuleThatKeepsShipsOffASideBindsBuildingAndMoving() {
    Side reef = Side.parse("c2.E");
    Variant reefs =
        HouseRule.of(
            rules ->
                rules.require(
                    Seafarers.SHIP,
                    List.of(reef),
                    Requirement.of(Refusal.Code.NOT_ALLOWED, (game, ship) -> false, "a reef")));
    History game =
        HouseRule.play(reefs, "variant seafarers\n" + Bay.BOARD + LINE + "turn red rolled");
    Bay.assertRefused(game, "red ship c2.E", "not-allowed", "keeps red's ships off c2.E");
    Bay.assertRefused(game, "red sail c3.NE to c2.E", "not-allowed", "keeps red's ships off c2.E");
    assertThat(game.state().legalActions())
        .extracting(Action::toString)
        .contains("red sail c3.NE to b2.E")
        .noneMatch(line -> line.endsWith("c2.E"));
  }

  @Test
  void aShipThatAHouseRulePlacesIsNewAndExplores() {
    Variant gift =
        HouseRule.of(
            rules ->
                rules.afterProduction(
                    (table, paid) ->
                        table.performAt(
                            BuildShip.of(table.currentPlayer(), Side.parse("c3.NW")),
                            Cards.none())));
    HouseRule.play(
        gift,
        "variant seafarers scenario=fog-islands fog=sea\n"
            + Bay.BOARD.replace("6, sea, sea", "6, sea, fog")
            + """
        has red settlements c2.NE
        turn red
        red roll -> 1 1
        red explore b3 -> sea
        check moves red end=1
        """);
  }

  @Test
  void aSpecialBuildAllowsShipsButMovesNone() {
    String record =
        "players red blue white orange green\nvariant seafarers\nvariant five-six turns=%s\n"
            + Bay.BOARD
            + LINE;
    History special =
        Games.play(
            record.formatted("special-build")
                + "turn green rolled\ngreen end\ncheck moves red end=1 ship=4");
    Bay.assertRefused(special, "red sail c3.NE to c2.E", "not-allowed", "special build");
    Games.play(record.formatted("paired") + "turn white rolled\nwhite end\nred sail c3.NE to c2.E");
  }
}
