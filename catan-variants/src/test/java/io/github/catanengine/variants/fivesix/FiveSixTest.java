package io.github.catanengine.variants.fivesix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FiveSixTest {
  private static GameConfig.Builder config() {
    return GameConfig.builder()
        .players("red", "blue", "white", "orange", "green")
        .addVariant(FiveSix.standard());
  }

  private static <T> Map<String, Long> tally(Stream<T> items) {
    return items.collect(Collectors.groupingBy(String::valueOf, Collectors.counting()));
  }

  private static List<Integer> tokensAlong(Board board, String way) {
    return Stream.of(way.split(" "))
        .flatMap(hex -> board.token(Hex.parse(hex)).stream().boxed())
        .toList();
  }

  @Test
  void theBoxIsLarger() {
    GameState game = GameState.start(config().seed(1).build());
    assertThat(game.bank()).isEqualTo(Cards.ofCounts(24, 24, 24, 24, 24));
    assertThat(tally(game.deck().stream()))
        .isEqualTo(
            Map.of(
                "knight",
                20L,
                "victory-point",
                5L,
                "road-building",
                3L,
                "year-of-plenty",
                3L,
                "monopoly",
                3L));
  }

  @Test
  void theIslandHasItsPartsAndTheRobberOnADesert() {
    Board board = LargeIsland.PARTS.random(new SplittableRandom(1));
    assertThat(board.corners()).hasSize(80);
    assertThat(board.sides()).hasSize(109);
    assertThat(tally(board.hexes().stream().map(board::terrain)))
        .isEqualTo(
            Map.of(
                "forest",
                6L,
                "pasture",
                6L,
                "fields",
                6L,
                "hills",
                5L,
                "mountains",
                5L,
                "desert",
                2L));
    assertThat(tally(board.harbors().values().stream()))
        .isEqualTo(
            Map.of("any", 5L, "wool", 2L, "brick", 1L, "lumber", 1L, "grain", 1L, "ore", 1L));
    assertThat(board.harbors())
        .containsOnlyKeys(
            Stream.of("a1.NW a2.NE b4.NE d6.E e6.SE g6.E g5.SE g4.SW f3.W d1.SW c1.W".split(" "))
                .map(Side::parse)
                .toList());
    assertThat(board.terrain(board.robberStart())).isEqualTo(Terrain.DESERT);
  }

  @Test
  void tokensSpiralCounterClockwiseFromAnyCorner() {
    List<Integer> letters =
        List.of(
            2, 5, 4, 6, 3, 9, 8, 11, 11, 10, 6, 3, 8, 4, 8, 10, 11, 12, 10, 5, 4, 9, 5, 9, 12, 3, 2,
            6);
    List<String> ways =
        List.of(
            "a1 b1 c1 d1 e2 f3 g4 g5 g6 f6 e6 d6 c5 b4 a3 a2 b2 c2 d2 e3 f4 f5 e5 d5 c4 b3 c3 d3 e4 d4",
            "a3 a2 a1 b1 c1 d1 e2 f3 g4 g5 g6 f6 e6 d6 c5 b4 b3 b2 c2 d2 e3 f4 f5 e5 d5 c4 c3 d3 e4 d4",
            "d1 e2 f3 g4 g5 g6 f6 e6 d6 c5 b4 a3 a2 a1 b1 c1 d2 e3 f4 f5 e5 d5 c4 b3 b2 c2 d3 e4 d4 c3",
            "d6 c5 b4 a3 a2 a1 b1 c1 d1 e2 f3 g4 g5 g6 f6 e6 d5 c4 b3 b2 c2 d2 e3 f4 f5 e5 d4 c3 d3 e4",
            "g4 g5 g6 f6 e6 d6 c5 b4 a3 a2 a1 b1 c1 d1 e2 f3 f4 f5 e5 d5 c4 b3 b2 c2 d2 e3 e4 d4 c3 d3",
            "g6 f6 e6 d6 c5 b4 a3 a2 a1 b1 c1 d1 e2 f3 g4 g5 f5 e5 d5 c4 b3 b2 c2 d2 e3 f4 e4 d4 c3 d3");
    Set<String> used = new HashSet<>();
    for (int seed = 0; seed < 40; seed++) {
      Board board = GameState.start(config().seed(seed).build()).board();
      List<String> fitting =
          ways.stream().filter(way -> tokensAlong(board, way).equals(letters)).toList();
      assertThat(fitting).hasSize(1);
      used.addAll(fitting);
    }
    assertThat(used).hasSameElementsAs(ways);
  }

  @Test
  void itNeedsFiveOrSixPlayersAndItsOwnBoard() {
    assertThatIllegalArgumentException()
        .isThrownBy(config().players("red", "blue", "white", "orange")::build)
        .withMessageContaining("5 to 6 players");
    assertThatIllegalArgumentException()
        .isThrownBy(config().board(NamedBoard.BEGINNER)::build)
        .withMessageContaining("valid: variable, random");
  }
}
