package io.github.catanengine.svg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoardGeometryTest {
  private static final double EXACT = 1e-9;
  private static final Board SCATTERED =
      Board.builder()
          .hex(Hex.parse("a99"), Terrain.DESERT)
          .hex(Hex.parse("m40"), Terrain.DESERT)
          .hex(Hex.parse("z1"), Terrain.DESERT)
          .build();
  private static final List<Board> BOARDS = List.of(Board.beginner(), SCATTERED);

  private final BoardGeometry base = BoardGeometry.of(Board.beginner(), 10);

  @Test
  void theBaseBoardIsFiveHexesWideAndEightSidesHighWithinItsMargin() {
    assertThat(base.width()).isCloseTo(50 * Math.sqrt(3) + 20, within(EXACT));
    assertThat(base.height()).isEqualTo(100);
    Point middle = Point.of(base.width() / 2, 50);
    assertThat(base.center(Hex.parse("c3")).distanceTo(middle)).isLessThan(EXACT);
    assertThat(base.center(Corner.parse("c3.N")).distanceTo(middle.plus(0, -10))).isLessThan(EXACT);
    assertThat(base.center(Hex.parse("b3")).x()).isGreaterThan(middle.x());
  }

  @Test
  void allSpellingsOfAPlaceGiveTheSamePoint() {
    assertThat(base.center(Corner.parse("c3.N")))
        .isEqualTo(base.center(Corner.parse("b2.SE")))
        .isEqualTo(base.center(Corner.parse("b3.SW")));
    assertThat(base.center(Side.parse("c3.E"))).isEqualTo(base.center(Side.parse("c4.W")));
  }

  @Test
  void hexesAreRegularAndInsideTheMargin() {
    for (Board board : BOARDS) {
      BoardGeometry geometry = BoardGeometry.of(board, 10);
      for (Hex hex : board.hexes()) {
        assertThat(geometry.outline(hex))
            .hasSize(6)
            .allSatisfy(
                point -> {
                  assertThat(point.distanceTo(geometry.center(hex))).isCloseTo(10, within(EXACT));
                  assertThat(point.x()).isBetween(10 - EXACT, geometry.width() - 10 + EXACT);
                  assertThat(point.y()).isBetween(10 - EXACT, geometry.height() - 10 + EXACT);
                });
      }
      for (Side side : board.sides()) {
        assertThat(geometry.ends(side))
            .hasSize(2)
            .allSatisfy(
                end ->
                    assertThat(end.distanceTo(geometry.center(side))).isCloseTo(5, within(EXACT)));
      }
    }
  }

  @Test
  void aPointerNearAPlaceFindsIt() {
    for (Board board : BOARDS) {
      BoardGeometry geometry = BoardGeometry.of(board, 10);
      for (Hex hex : board.hexes()) {
        for (Point corner : geometry.outline(hex)) {
          assertThat(geometry.hexAt(geometry.center(hex).toward(corner, 0.99))).contains(hex);
        }
      }
      for (Corner corner : board.corners()) {
        assertThat(geometry.cornerAt(geometry.center(corner).plus(3, -3))).contains(corner);
      }
      for (Side side : board.sides()) {
        assertThat(geometry.sideAt(geometry.center(side).plus(-2, 2))).contains(side);
      }
    }
  }

  @Test
  void aPointerAwayFromPlacesFindsNone() {
    assertThat(base.hexAt(base.center(Side.parse("c1.W")).plus(-0.1, 0))).isEmpty();
    assertThat(base.hexAt(base.center(Side.parse("a1.NW")).plus(0, -0.1))).isEmpty();
    assertThat(base.cornerAt(base.center(Hex.parse("c3")))).isEmpty();
    assertThat(base.sideAt(base.center(Hex.parse("c3")))).isEmpty();
  }

  @Test
  void aSideNeedsALength() {
    for (double length : new double[] {0, -1, Double.NaN, Double.POSITIVE_INFINITY}) {
      assertThatIllegalArgumentException().isThrownBy(() -> BoardGeometry.of(SCATTERED, length));
    }
  }
}
