package io.github.catanengine.svg;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameState;
import io.github.catanengine.PlayerView;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.spi.Mark;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoardTextTest {
  private final GameState game = Scenes.small(Resource.ORE, "red", "Rob", "李");

  @Test
  void drawsTheBoardAndWhatIsPublic() {
    assertThat(BoardText.of(game.onlookerView()))
        .isEqualTo(
            """
                            3:1 any   o             o  2:1 grain  .
                                  /      \\      /      \\      /      \\
                               o     a1      .     a2      o     a3      .
                               |  mountains  |   pasture   |   forest    |
                               .     10      .      2      .      9      o   2:1 ore
                           /      \\      /      \\      /      \\      /      \\
                        o     b1      .     b2      .     b3      .     b4      o
            2:1 lumber  |   fields    |    hills    |   pasture   |    hills    |
                        o     12      .      6     (r)     4      .     10      .
                    /      \\      /      \\      /     \\r\\     /      \\      /      \\
                 .     c1      .     c2      .     c3      .     c4      .     c5      o
                 |   fields    |   forest    |   desert    |   forest    |  mountains  |  3:1 any
                 .      9      .     11      .   ROBBER    .      3      .      8      o
                    \\      /      \\      /      \\      /      \\      /      \\      /
                        o     d2      .     d3      .     d4      .     d5      .
             2:1 brick  |   forest    |  mountains  |   fields    |   pasture   |
                        o      8      .      3      .      4      .      5      o
                           \\      /      \\      /      \\      /      \\      /
                               .     e3      .     e4      .     e5      o  2:1 wool
                               |    hills    |   fields    |   pasture   |
                               o      5      .      6      o     11      .
                                  \\      /      \\      /      \\      /
                            3:1 any   o            [R]  3:1 any   .

            Turn 1: waiting for red (roll)
            (r) red  3 points, 0 cards, 0 development, 0 knights, road 1
            (o) Rob  0 points, 2 cards, 1 development, 0 knights, road 0
            (a) 李   0 points, 0 cards, 0 development, 0 knights, road 0
            Bank: 19 brick 19 lumber 19 wool 19 grain 17 ore, 24 development
            Harbors: a1.NW any, a2.NE grain, b1.W lumber, b4.NE ore, c5.E any, d2.W brick, d5.SE wool, e3.SW any, e4.SE any
            """);
  }

  @Test
  void aNameCannotTurnTheTextAroundItInEitherPicture() {
    String override = Character.toString(0x202E);
    String hebrew = "\u05D3\u05DF";
    PlayerView view = Scenes.exotic(List.of(override + "red", hebrew)).onlookerView();
    String isolated = Character.toString(0x2068) + hebrew + Character.toString(0x2069);

    for (String picture : List.of(BoardText.of(view), BoardSvg.standard().draw(view))) {
      assertThat(picture).contains("\\u202Ered", isolated).doesNotContain(override);
      assertThat(picture.replace(isolated, "")).doesNotContain(hebrew);
    }
  }

  @Test
  void onlyTheViewersOwnCardsAreTold() {
    assertThat(BoardText.of(game.view(game.player("rob"))))
        .endsWith("Rob holds: 2 ore, victory-point\n");
    assertThat(BoardText.of(game.view(game.player("red"))))
        .endsWith("red holds: none\n")
        .doesNotContain("victory-point");
  }

  @Test
  void drawsAnyShapeAndWhatVariantsAddWithoutControlCharacters() {
    Mark mark = Mark.text(Hex.parse("a1"), 0, 0, 1, "go\033[2J\nal");
    assertThat(BoardText.of(Scenes.exotic(List.of("red", "blue"), mark).onlookerView()))
        .isEqualTo(
            """
                             {r}            .
                          /      \\      /      \\
                       o     a1*     .     a2      .
            2:1 spice  |    gold    {r}    sea     |
                       o      6      o   3:1 any   .             .
                          \\      /      \\      /             /      \\
                              .     b2      o             .   b4 {r}    .
                              |   desert    |             |    hills    |
                              .   ROBBER    .             .     12      .
                                 \\      /                    \\      /
                                     .                          {r}

            Turn 1: waiting for red (roll)
            (r) red   1 point, 0 cards, 0 development, 0 knights, road 1
            (b) blue  0 points, 0 cards, 0 development, 0 knights, road 0
            Bank: 19 brick 19 lumber 19 wool 19 grain 19 ore 9 spice, 25 development
            Harbors: a1.W spice, b2.NE any
            Variants: exotic
            Marks: text on a1: go [2J al
            Pieces: red's tower on a1.N, red's guard on b4.S, red's ship on a1.E, red's flag on b4
            """);
  }
}
