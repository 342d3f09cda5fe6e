package io.github.catanengine.variants.seafarers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.History;
import io.github.catanengine.variants.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClothTest {
  private static final String VILLAGES = "scenario=cloth villages=c4.N:9:1,b4.N:5,c5.SE:10,e5.N:3";
  private static final String TRADERS =
      """
      has red settlements c2.NE
      has red ships c3.NW c3.NE c4.NW
      has blue settlements a1.SE
      has blue ships b2.NE b3.NW b3.NE b3.E
      """;

  @Test
  void theThirdRoundGoesClockwiseAndAloneTakesCards() {
    Games.play(
        """
        players red blue
        option first-player=listed
        seed 1
        variant seafarers scenario=cloth
        red settle a1.S
        red road a1.SE
        blue settle a3.N
        blue road a3.NE
        blue settle a5.S
        blue road a5.SE
        red settle g4.N
        red road g4.NE
        check hand red none
        red settle g6.S
        red road g6.SE
        blue settle g8.N
        blue road g8.NE
        check hand red 1 ore
        check moves red roll=1
        """);
  }

  @Test
  void boltsGoClockwiseWhileTheyLast() {
    String more = VILLAGES + ",e5.S:4 reserve=";
    History game =
        Bay.play(
            more + "1",
            TRADERS + "turn blue\nblue roll -> 4 5\ncheck bolts red 1\ncheck winner none");
    assertThat(Bay.story(game))
        .containsExactly(
            "blue gets a bolt from the village on c4.N",
            "red gets a bolt from the reserve, for the village on c4.N");
    assertThat(game.state().count(Cloth.RESERVE)).isZero();
    Bay.play(
        more + "0", TRADERS + "turn blue\nblue roll -> 4 5\ncheck bolts red 0\ncheck bolts blue 1");
    Bay.play(
        more + "5",
        TRADERS + "turn blue\nblue roll -> 4 5\nblue end\nred roll -> 4 5\ncheck bolts red 1");
  }

  @Test
  void aSettlementCanBeginATradeButNotTwice() {
    Bay.play(
        VILLAGES.replace("9:1", "9"),
        """
        has red ships c2.E c3.NW c3.NE c4.NW c3.SW c2.SE
        has red cards 2 brick 3 lumber 3 wool 2 grain
        turn red rolled
        red settle c2.NE
        check bolts red 1
        red settle c2.S
        red ship c4.NE
        check bolts red 1
        check village c4.N 4
        """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      # The player on turn is first among equals; then bolts and hidden cards count.
      has red bolts 0 | blue
      has red bolts 1 | red
      has red development victory-point | red
      has blue chits 13 | blue
      """)
  void whenTheClothRunsOutTheMostPointsWin(String lead, String winner) {
    Bay.play(
        VILLAGES.replace("9:1", "9:2") + " reserve=0",
        TRADERS
            + lead
            + "\nturn blue\n"
            + (lead.contains("13") ? "" : "blue roll -> 4 5\n")
            + "check winner "
            + winner);
  }

  @Test
  void clothThatRunsOutInASpecialBuildEndsTheGameWithTheNextRegularTurn() {
    Games.play(
        "players red blue white orange green\nvariant five-six turns=special-build\nvariant seafarers "
            + VILLAGES
            + "\n"
            + Bay.BOARD
            + """
        has red settlements c2.NE
        has red ships c3.NW c3.NE
        has red cards 1 lumber 1 wool
        turn green rolled
        green end
        red ship c4.NW
        red end
        blue end
        white end
        check winner none
        orange end
        check winner red
        """);
  }

  @Test
  void aRefusalNamesTheRule() {
    History game =
        Bay.play(
            VILLAGES,
            TRADERS
                + "has red cards 1 brick 1 lumber 1 wool 1 grain\nturn red rolled\ncheck holder longest-road none");
    Bay.assertRefused(game, "red sail c4.NW to c2.E", "ship-held", "on a line to a village");
    Bay.assertRefused(game, "red settle c4.N", "closed-land", "island with a village");
    Bay.assertRefused(
        Bay.play(VILLAGES, "turn red\nred roll -> 3 4"),
        "red pirate c3",
        "not-allowed",
        "trades with a village");
    assertThatThrownBy(() -> Bay.play(VILLAGES, "turn red\ncheck village c3.N 5"))
        .hasMessageContaining("no village on c3.N");
  }
}
