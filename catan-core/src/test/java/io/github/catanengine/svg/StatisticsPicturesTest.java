package io.github.catanengine.svg;

import static io.github.catanengine.svg.BoardSvgTest.find;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.History;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.statistics.Statistics;
import org.junit.jupiter.api.Test;

class StatisticsPicturesTest {
  private final Statistics game =
      Statistics.of(
          GameRecord.parse(
              """
              catan 1
              players red blue
              row a1 forest 5, forest 5, hills 6
              row b1 desert, fields 9, mountains 8, pasture 4
              has red cities a1.NE
              has blue settlements a2.S
              has blue cards 2 ore
              turn red
              red roll -> 3 4
              red robber a2 blue -> ore
              red end
              blue roll -> 1 4
              """));

  @Test
  void theTextHasFourTables() {
    assertThat(StatisticsText.of(game, game.view().player("red")))
        .contains(
            """
            Points
              after turn  0  1  2
              red         2  2  2
              blue        1  1  1

            Dice: 2 rolls
              total  rolled  expected
              2           0       0.1
            """,
            "  7           1       0.3  #\n")
        .endsWith(
            """
            Income by hex
              hex          red  blue  all  blocked
              a1 forest 5    2     0    2        0
              a2 forest 5    0     0    0        3

            Cards and the robber
              player  produced  blocked  stole  lost  discarded
              red            2        2      1     0          0
              blue           0        1      0     1          0

            Produced for red: 2 lumber
            Stolen by red: 1 from blue
            """);
  }

  @Test
  void theSvgHasFourChartsInTheStylesColors() throws Exception {
    String svg = StatisticsSvg.of(game, BoardSvg.standard().withColor("red", 0x123456));
    assertThat(find(svg, "//@data-chart")).containsExactly("cards", "points", "dice", "income");
    assertThat(find(svg, "//*[@data-total=7]/title")).containsExactly("7: rolled 1, expected 0.3");
    assertThat(find(svg, "//*[@data-total=7]/rect/@height")).containsExactly("140");
    assertThat(find(svg, "//*[@data-income]/text"))
        .containsExactly("a1 forest 5", "2", "a2 forest 5", "0 (3)");
    assertThat(find(svg, "//*[@data-income='a1']/rect[title='red: 2 lumber']/@fill"))
        .containsExactly("#123456");
  }

  @Test
  void aGameWithoutActionsIsDrawnAndNamesStayText() throws Exception {
    Statistics empty = Statistics.of(History.of(Scenes.small(Resource.ORE, "<b&", "b", "c")));
    assertThat(find(StatisticsSvg.of(empty), "//*[@data-chart='cards']/text")).contains("<b&");
    assertThat(StatisticsText.of(empty)).contains("Dice: 0 rolls");
  }
}
