package io.github.catanengine.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.fixtures.Scene;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Seeded bots and trained agents depend on this order, so it never changes. */
class MoveOrderTest {
  private static String list(Scene scene) {
    return scene.game().legalActions().stream()
        .map(action -> action.toString().replaceFirst("\\w+ ", ""))
        .collect(Collectors.joining(", "));
  }

  @Test
  void aTurnListsEndBuildsBuyTradesCardsAndAnswers() {
    Scene scene =
        Scene.of(
                """
                has red settlements a1.N; has red roads a1.NE a2.NW
                has red cards 1 brick 1 lumber 1 wool 2 grain 3 ore
                has red development monopoly year-of-plenty road-building knight
                has blue cards 18 brick 18 lumber 18 wool; turn red rolled
                """)
            .play(
                "red offer ore for wool to blue; blue offer wool for ore; red offer grain for brick to blue; blue offer wool for ore");
    assertThat(list(scene))
        .isEqualTo(
            "end, road a1.E, road a1.NW, road a2.NE, settle a2.N, city a1.N, buy, bank ore for grain,"
                + " knight, road-building, year-of-plenty 2 grain, year-of-plenty 1 grain 1 ore,"
                + " year-of-plenty 2 ore, monopoly brick, monopoly lumber, monopoly wool,"
                + " monopoly grain, monopoly ore, accept blue, decline blue");
  }

  @Test
  void cornersGoHexByHexAndClockwise() {
    assertThat(list(Scene.of("option first-player=listed")))
        .startsWith(
            "settle a1.N, settle a1.NE, settle b2.N, settle a1.S, settle b1.N, settle a1.NW, settle a2.N");
  }

  @Test
  void discardsGoByResourceAndRobberMovesByVictimThenHex() {
    Scene scene =
        Scene.of(
                """
                row a1 desert, hills 6, forest 5, fields 4
                has blue settlements a3.NE; has blue cards 1 wool
                has white settlements a2.N; has white cards 4 ore 2 brick 2 wool; turn red
                """)
            .play("red roll -> 3 4");
    assertThat(list(scene)).isEqualTo("discard 1 brick, discard 1 wool, discard 1 ore");
    assertThat(list(scene.play("white discard 4 ore")))
        .isEqualTo("robber a3 blue, robber a4 blue, robber a2 white");
  }
}
