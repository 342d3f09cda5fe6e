package io.github.catanengine.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.PieceChanges;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.spi.Variant;
import java.util.BitSet;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DenseTrailsTest {
  private static State network(Board board, Random random, double roads, double blockers) {
    Piece guard = Piece.blocker("guard");
    Variant plenty =
        HouseRule.equipping(
            box -> {
              box.addPieces(200, Piece.ROAD);
              box.addPieces(200, guard);
            });
    Ruleset rules = Internals.resolve(Scene.config(plenty).board(board).build());
    State s = new State(rules, OptionalLong.empty());
    for (int place = 0; place < rules.places.firstHex(); place++) {
      if (!rules.places.isCorner(place) && random.nextDouble() < roads) {
        PieceChanges.place(s, 0, Box.ROAD, place);
      } else if (rules.places.isCorner(place) && random.nextDouble() < blockers) {
        PieceChanges.place(s, 1, rules.box.pieces.indexOf(guard), place);
      }
    }
    return s;
  }

  /** Tries every trail from a corner, with no pruning at all. */
  private static int tryAll(State s, int corner, BitSet used) {
    int longest = 0;
    for (int side : s.rules().places.sidesAt(corner)) {
      if (s.pieces().isRouteOf(0, side) && !used.get(side)) {
        int next = s.rules().places.otherEnd(side, corner);
        used.set(side);
        longest =
            Math.max(longest, 1 + (s.pieces().isBlocked(0, next) ? 0 : tryAll(s, next, used)));
        used.clear(side);
      }
    }
    return longest;
  }

  @Test
  void pruningLosesNoTrail() {
    Random random = new Random(1);
    for (int round = 0; round < 60; round++) {
      State s = network(Board.beginner(), random, 0.6 + round % 3 * 0.1, round % 2 * 0.1);
      int longest =
          IntStream.range(0, s.rules().places.corners)
              .map(corner -> tryAll(s, corner, new BitSet()))
              .max()
              .orElseThrow();
      assertThat(DenseTrails.longest(s, 0)).as("round %s", round).isEqualTo(longest);
      assertThat(Trails.longest(s, 0)).as("round %s", round).isEqualTo(longest);
    }
  }

  /** Of the 58 corners with three roads, all but two must lose one, and a road ends at two. */
  @Test
  void aRoadOnEverySideOfTheLargeIsland() {
    Board.Builder large = Board.builder();
    for (int row = 0; row < 7; row++) {
      for (int column = Math.max(1, row - 2); column <= Math.min(6, row + 3); column++) {
        large.hex(Hex.of(row, column), Terrain.DESERT);
      }
    }
    assertThat(large.build().sides()).hasSize(109);
    assertThat(Trails.longest(network(large.build(), new Random(1), 1, 0), 0)).isEqualTo(109 - 28);
  }
}
