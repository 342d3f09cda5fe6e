package io.github.catanengine.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.base.Splitter;
import io.github.catanengine.GameState;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.fixtures.Scene;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BoardsTest {
  private static final List<Integer> LETTERED =
      List.of(5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11);
  private static final List<Side> COAST =
      words("a1.NW a2.NE b4.NE c5.E d5.SE e4.SE e3.SW d2.W b1.W").map(Side::parse).toList();

  private static Stream<String> words(String text) {
    return Splitter.on(' ').splitToStream(text);
  }

  private static Board deal(NamedBoard name, int seed) {
    return GameState.start(Scene.config().board(name).seed(seed).build()).board();
  }

  private static List<Integer> tokens(Board board, List<Hex> way) {
    return way.stream().flatMapToInt(hex -> board.token(hex).stream()).boxed().toList();
  }

  @ParameterizedTest
  @EnumSource(NamedBoard.class)
  void aNamedBoardHasTheComponentsOfTheBox(NamedBoard name) {
    for (int seed = 0; seed < 10; seed++) {
      Board board = deal(name, seed);
      assertThat(board.corners()).hasSize(54);
      assertThat(board.sides()).hasSize(72);
      assertThat(
              board.hexes().stream()
                  .collect(
                      Collectors.groupingBy(
                          hex -> board.terrain(hex).name(), Collectors.counting())))
          .isEqualTo(
              Map.of(
                  "forest",
                  4L,
                  "pasture",
                  4L,
                  "fields",
                  4L,
                  "hills",
                  3L,
                  "mountains",
                  3L,
                  "desert",
                  1L));
      assertThat(tokens(board, board.hexes())).containsExactlyInAnyOrderElementsOf(LETTERED);
      assertThat(board.harbors()).containsOnlyKeys(COAST);
      assertThat(board.harbors().values())
          .map(Harbor::toString)
          .containsExactlyInAnyOrder(
              "any", "any", "any", "any", "brick", "lumber", "wool", "grain", "ore");
      assertThat(board.terrain(board.robberStart())).isEqualTo(Terrain.DESERT);
    }
  }

  @Test
  void variableTokensSpiralCounterClockwiseFromAnyCornerHex() {
    List<List<Hex>> ways = new ArrayList<>();
    ways.add(
        words("a3 a2 a1 b1 c1 d2 e3 e4 e5 d5 c5 b4 b3 b2 c2 d3 d4 c4 c3").map(Hex::parse).toList());
    while (ways.size() < 6) {
      ways.add(ways.get(ways.size() - 1).stream().map(BoardsTest::turnedAboutC3).toList());
    }
    Set<Hex> starts = new HashSet<>();
    Set<Harbor> firstHarbors = new HashSet<>();
    for (int seed = 0; seed < 100; seed++) {
      Board board = deal(NamedBoard.VARIABLE, seed);
      List<List<Hex>> fitting =
          ways.stream().filter(way -> tokens(board, way).equals(LETTERED)).toList();
      assertThat(fitting).hasSize(1);
      starts.add(fitting.get(0).get(0));
      firstHarbors.add(board.harbors().get(COAST.get(0)));
    }
    assertThat(starts).map(Hex::toString).containsOnly("a1", "a3", "c1", "c5", "e3", "e5");
    assertThat(firstHarbors).hasSize(6);
  }

  private static Hex turnedAboutC3(Hex hex) {
    int down = hex.row() - 2;
    int across = hex.column() - 3;
    return Hex.of(2 + across, 3 + across - down);
  }

  @Test
  void aRandomBoardKeepsSixesAndEightsApart() {
    Set<Integer> middles = new HashSet<>();
    for (int seed = 0; seed < 200; seed++) {
      Board board = deal(NamedBoard.RANDOM, seed);
      middles.addAll(tokens(board, List.of(Hex.parse("c3"))));
      for (Side side : board.sides()) {
        assertThat(
                tokens(board, board.hexesAt(side)).stream().filter(n -> n == 6 || n == 8).count())
            .isLessThan(2);
      }
    }
    assertThat(middles).hasSize(10);
  }

  @Test
  void theBeginnerBoardIsTheRulebooks() {
    Scene spelled =
        Scene.of(
            """
            row a1 mountains 10, pasture 2, forest 9
            row b1 fields 12, hills 6, pasture 4, hills 10
            row c1 fields 9, forest 11, desert, forest 3, mountains 8
            row d2 forest 8, mountains 3, fields 4, pasture 5
            row e3 hills 5, fields 6, pasture 11
            harbor a1.NW any; harbor a2.NE grain; harbor b4.NE ore; harbor c5.E any
            harbor d5.SE wool; harbor e4.SE any; harbor e3.SW any; harbor d2.W brick
            harbor b1.W lumber
            """);
    assertThat(deal(NamedBoard.BEGINNER, 5)).isEqualTo(spelled.game().board());
    assertThat(Board.beginner().toBuilder().build())
        .isEqualTo(spelled.game().board())
        .hasSameHashCodeAs(Board.beginner());
  }

  @Test
  void anUnplayableCustomBoardIsRefused() {
    Hex a1 = Hex.parse("a1");
    Hex a2 = Hex.parse("a2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Board.builder().hex(a1, Terrain.DESERT).build())
        .withMessageContaining("two hexes");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Board.beginner().toBuilder().harbor(Side.parse("c3.E"), Harbor.ANY).build())
        .withMessageContaining("c3.E is not on the coast");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Board.beginner().toBuilder().harbor(Side.parse("k9.E"), Harbor.ANY).build())
        .withMessageContaining("k9.E is not on the coast");
    for (int token : new int[] {-2, 0, 1, 7, 13}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Board.builder().hex(a1, Terrain.HILLS, token));
    }
    assertThatIllegalArgumentException().isThrownBy(() -> Board.builder().hex(a1, Terrain.HILLS));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Board.builder().hex(a1, Terrain.DESERT, 6));
    Board.Builder green = Board.builder().hex(a1, Terrain.HILLS, 6).hex(a2, Terrain.FOREST, 6);
    assertThatIllegalArgumentException().isThrownBy(green::build).withMessageContaining("robber");
    assertThatIllegalArgumentException().isThrownBy(() -> green.robber(Hex.parse("a3")).build());
    assertThat(green.robber(a2).build().robberStart()).isEqualTo(a2);
  }
}
