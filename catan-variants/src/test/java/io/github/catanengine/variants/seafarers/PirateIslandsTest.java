package io.github.catanengine.variants.seafarers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.Position;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.variants.Games;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PirateIslandsTest {
  private static final String HEADER =
      "players red blue orange\nseed 1\nvariant seafarers scenario=pirate-islands\n";
  private static final String ROUTE =
      "has red ships a5.SW a4.SE a4.SW a3.SE a3.SW a2.E a2.NE a2.NW a1.NE\n";
  private static final String AT_THE_FORTRESS = "has red settlements a5.S\n" + ROUTE;

  private static History play(String record) {
    History game = Games.play(HEADER + record);
    assertThat(GameRecord.parse(GameRecord.write(game)).state()).isEqualTo(game.state());
    return game;
  }

  @ParameterizedTest
  @CsvSource({"2, 20, 14", "3, 20, 14", "4, 25, 19"})
  void theBasesStandFromTheStartAndNoCardIsAPoint(int players, int deck, int knights) {
    GameState game = GameState.start(Bay.onOwnMap(Scenarios.PIRATE_ISLANDS, players, 1));
    Player red = game.player("red");
    assertThat(game.deck())
        .hasSize(deck)
        .filteredOn(DevelopmentCard.KNIGHT::equals)
        .hasSize(knights);
    assertThat(game.awards()).isEmpty();
    assertThat(game.pieces()).hasSize(2 * players);
    assertThat(game.piecesLeft(red, Piece.SETTLEMENT)).isEqualTo(3);
    assertThat(PirateIslands.route(game, red)).containsExactly(Side.parse("a5.SW"));
    assertThat(Seafarers.pirate(game)).contains(Hex.parse("g7"));
  }

  @ParameterizedTest
  @CsvSource({"4, 3, 9, 4, 2", "4, 4, 8, 4, 3", "4, 5, 7, 4, 3", "0, 1, 7, 0, 3"})
  void anAttackRemovesALairOrShipsAndEndsTheTurn(
      int warships, int die, int ships, int warshipsLeft, int lairs) {
    History game =
        play(
            AT_THE_FORTRESS
                + """
        has red warships %s
        turn red rolled
        red attack -> %s
        check ships red %s
        check warships red %s
        check lairs red %s
        check moves blue roll=1
        """
                    .formatted(warships, die, ships, warshipsLeft, lairs));
    assertThat(Bay.story(game))
        .containsExactly("red attacks the fortress, " + warships + " against " + die);
    assertThat(PirateIslands.route(game.state(), game.state().player("red"))).hasSize(ships);
  }

  @Test
  void aLostShipMayBeAWarshipAndAnEmptySeaLetsTheRouteBeginAnew() {
    History game =
        Bay.play(
            "scenario=pirate-islands start=c2 fleet=e3 bases=a1.N:a1.NE:c2.NE:c2.SE,c1.SW:c1.W:c5.SE:e5.N",
            """
        has red settlements c2.NE
        has red ships c2.E
        has red warships 1
        has red cards 1 lumber 1 wool
        turn red rolled
        red attack -> 6
        check warships red 0
        blue roll -> 1 1
        blue end
        red roll -> 1 1
        check moves red end=1 ship=1
        """);
    Bay.assertRefused(game, "red attack", "not-connected", "must touch the beachhead");
  }

  @Test
  void theLastFortressSendsTheFleetAway() {
    String taken =
        "has blue settlements f3.N\nhas blue lairs 0\nhas orange settlements g4.S\nhas orange lairs 0\n";
    History game =
        play(
            taken
                + AT_THE_FORTRESS
                + """
        has red warships 2
        has red lairs 1
        turn red rolled
        check pirate g7
        red attack -> 1
        check pirate frame
        blue roll -> 1 1
        check pirate frame
        """);
    assertThat(game.state().piecesLeft(game.state().player("red"), Piece.SETTLEMENT)).isEqualTo(3);
    Bay.assertRefused(game, "blue attack", "not-allowed", "the fortress is taken");
    play(taken + "has red settlements a1.N\nhas red lairs 0\nturn red\ncheck pirate frame");
  }

  @ParameterizedTest
  @CsvSource({"0, forfeit=1", "1, none", "2, gold=5"})
  void theFleetMeetsTheWarships(int warships, String moves) {
    History game =
        Games.play(
            HEADER.replace("islands", "islands fleet=a4,b5")
                + AT_THE_FORTRESS
                + """
        has red warships %s
        has red cards 3 wool
        turn blue
        blue roll -> 1 1
        check moves red %s
        """
                    .formatted(warships, moves));
    assertThat(Bay.story(game)).containsExactly("the fleet attacks red, 1 against " + warships);
  }

  @Test
  void theFleetNeedsBothDice() {
    assertThatThrownBy(() -> play("turn red\nred roll -> 8"))
        .hasMessageContaining("the single dice matter to seafarers");
  }

  @Test
  void theFleetSettlesItsAttacksClockwiseAndGoesRound() {
    Games.play(
        HEADER.replace("islands", "islands fleet=b5,a4")
            + """
        has red cities a5.S b7.N
        has red cards 1 wool
        has orange settlements b5.S
        has orange cards 2 ore
        turn blue
        blue roll -> 2 2
        check pirate b5
        orange forfeit -> ore
        red forfeit -> wool
        check hand orange 1 ore
        check moves blue end=1
        """);
  }

  @ParameterizedTest
  @CsvSource({
    "knights 13, true",
    "knights 12, false",
    "knights 13;warships 1, false",
    "knights 12;development knight, false",
    "knights 14;lairs 0;settlements a1.N, false"
  })
  void aFortressIsOutOfReachWithoutTheMeansForTwoWarships(String holdings, boolean out) {
    GameState game =
        play(AT_THE_FORTRESS + "has red " + holdings.replace(";", "\nhas red ") + "\nturn red")
            .state();
    assertThat(Fortresses.isOutOfReach(game, game.player("red"))).isEqualTo(out);
  }

  @Test
  void aSevenSparesTheProtected() {
    History game =
        play(
            "variant friendly-robber\nhas blue cards 1 ore\nhas orange cards 1 ore\nhas orange chits 3\nturn red\nred roll -> 3 4\ncheck moves red rob=2");
    Bay.assertRefused(game, "red rob blue", "robber-victim", "blue is protected");
  }

  @Test
  void aRefusalNamesTheRule() {
    History game =
        play(
            AT_THE_FORTRESS
                + "has red warships 9\nhas red development knight\nhas red cards 1 brick 1 lumber 1 wool 1 grain\nturn red rolled");
    Bay.assertRefused(game, "red knight", "not-allowed", "needs a plain ship");
    Bay.assertRefused(game, "red settle a1.N", "closed-land", "must be taken");
    Bay.assertRefused(game, "red settle a2.NW", "closed-land", "beachhead");
    Bay.assertRefused(game, "red ship a1.NW", "off-course", "shortest way");
  }

  @Test
  void aRouteKeepsItsStartWhenBothEndsAreAtHome() {
    for (String ships : List.of("b5.NE b5.E", "b5.E b5.NE")) {
      GameState game =
          play("has red settlements b5.N b5.SE\nhas red ships " + ships + "\nturn red").state();
      assertThat(PirateIslands.route(game, game.player("red")))
          .isEqualTo(Stream.of(ships.split(" ", -1)).map(Side::parse).toList());
    }
  }

  @Test
  void aPositionInJavaFindsWhereTheRouteStarts() {
    GameConfig config = Bay.onOwnMap(Scenarios.PIRATE_ISLANDS, 3, 1);
    Player red = config.player("red");
    Side first = Side.parse("a5.SW");
    Side second = Side.parse("a4.SE");
    GameState game =
        Position.of(config)
            .place(red, Piece.CITY, Corner.parse("a5.S"))
            .place(red, Seafarers.SHIP, second, first)
            .build();
    assertThat(PirateIslands.route(game, red)).containsExactly(first, second);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ships a5.SW | not one line
      settlements a5.S;ships a4.SE a5.SW | not one line
      settlements a5.S;ships a5.SW a5.W a4.SE | not one line
      settlements a5.S;ships a5.SW;warships 2 | warships are among
      lairs 4 | up to 3 lairs
      lairs 0 | exactly when it has none
      settlements a1.N | exactly when it has none
      settlements a5.S a6.N b7.SE d8.SE c7.S | uses up a settlement
      settlements d3.S | beachhead
      roads a1.NE | roads go only on starting islands
      """)
  void aPositionKeepsToTheRules(String holdings, String cause) {
    assertThatThrownBy(() -> play("has red " + holdings.replace(";", "\nhas red ") + "\nturn red"))
        .hasMessageContaining(cause);
  }
}
