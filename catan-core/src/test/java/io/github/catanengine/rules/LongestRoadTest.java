package io.github.catanengine.rules;

import static io.github.catanengine.board.Piece.ROAD;
import static io.github.catanengine.cards.Resource.BRICK;
import static io.github.catanengine.cards.Resource.LUMBER;
import static io.github.catanengine.fixtures.Scene.RED;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.github.catanengine.GameState;
import io.github.catanengine.Position;
import io.github.catanengine.actions.BuildRoad;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.fixtures.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LongestRoadTest {
  private static final String CARDS =
      "; has red cards 9 brick 9 lumber 2 wool 2 grain; turn red rolled";

  @ParameterizedTest
  @CsvSource({
    "one road,             1,  c3.NE",
    "a line,               4,  c2.NW c2.NE c3.NW c3.NE",
    "two pieces apart,     3,  c1.NW c1.NE c3.NW c3.NE c4.NW",
    "a star,               2,  c3.NW c3.NE b2.E",
    "a fork,               5,  c2.NW c2.NE c3.NW c3.NE b2.E b2.NE",
    "a ring,               6,  a1.NE a1.E a1.SE a1.SW a1.W a1.NW",
    "a ring with a tail,   7,  a1.NE a1.E a1.SE a1.SW a1.W a1.NW a2.NW",
    "a ring with 2 tails,  8,  c3.NE c3.E c3.SE c3.SW c3.W c3.NW b2.E b2.NE d3.E",
    "two rings,            11, d3.NE d3.E d3.SE d3.SW d3.W d3.NW d4.NE d4.E d4.SE d4.SW d4.NW",
    "three rings,          14, c3.NE c3.E c3.SE c3.SW c3.W c3.NW b2.NE b2.E b2.SW b2.W b2.NW b3.NW b3.NE b3.E b3.SE"
  })
  void theLengthIsTheLongestTrailWhicheverRoadComesLast(String shape, int length, String roads) {
    Scene.of("has red roads " + roads + CARDS).hasRoad(RED, length);
    List<Side> sides = Splitter.on(' ').splitToStream(roads).map(Side::parse).toList();
    for (Side last : sides) {
      Position position = Position.of(Scene.config().build()).cards(RED, Cards.of(BRICK, LUMBER));
      sides.stream()
          .filter(side -> !side.equals(last))
          .forEach(side -> position.place(RED, ROAD, side));
      GameState before = position.afterRoll(RED).build();
      if (before.canPlace(RED, ROAD, last)) {
        assertThat(before.apply(BuildRoad.of(RED, last)).state().roadLength(RED))
            .as("%s, ending with %s", shape, last)
            .isEqualTo(length);
      }
    }
  }

  @Test
  void aTrailMayStartAndEndAtOpposingBuildingsButNotPassOne() {
    String line = "has red roads c1.NE c2.NW c2.NE c3.NW c3.NE c4.NW" + CARDS;
    Scene.of(line + "; has blue settlements c1.N c4.N").hasRoad(RED, 6);
    Scene.of(line + "; has blue cities c2.N").hasRoad(RED, 4);
    Scene.of(line + "; has red settlements c2.N").hasRoad(RED, 6);
  }

  @Test
  void aRingThroughAnOpposingBuildingStillCountsSix() {
    Scene.of("has red roads c3.NE c3.E c3.SE c3.SW c3.W b2.E; has blue settlements c3.N" + CARDS)
        .hasRoad(RED, 5)
        .play("red road c3.NW")
        .hasRoad(RED, 6);
  }

  @Test
  void aSettlementCutsAnOpposingTrailOnly() {
    Scene.of(
            "has blue roads c1.NE c2.NW c2.NE c3.NW c3.NE c4.NW; has red roads b1.E b3.E b3.NE b4.NW"
                + CARDS)
        .play("red settle c2.N")
        .tells(
            "red pays 1 brick 1 lumber 1 wool 1 grain",
            "red builds a settlement on c2.N",
            "blue has a road length of 4",
            "nobody holds longest-road")
        .play("red settle b3.NE")
        .hasRoad(RED, 2);
  }

  @Test
  void aRoadThatAddsNothingIsNotAnnouncedAsLonger() {
    Scene.of("has red roads c3.NW c3.NE" + CARDS)
        .play("red road b2.E")
        .tells("red pays 1 brick 1 lumber", "red builds a road on b2.E");
  }
}
