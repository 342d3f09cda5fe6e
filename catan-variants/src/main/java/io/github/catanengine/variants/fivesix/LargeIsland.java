package io.github.catanengine.variants.fivesix;

import io.github.catanengine.board.Board;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Island;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Resource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/** The 30 hexes, 28 number tokens and 11 harbors for five or six players. */
final class LargeIsland {
  static final Island PARTS =
      Island.of(
          model(),
          List.of(
              2, 5, 4, 6, 3, 9, 8, 11, 11, 10, 6, 3, 8, 4, 8, 10, 11, 12, 10, 5, 4, 9, 5, 9, 12, 3,
              2, 6));

  private LargeIsland() {}

  /** Returns the parts in any one layout: dealing shuffles them and lays its own tokens. */
  private static Board model() {
    List<Terrain> terrains = new ArrayList<>();
    terrains.addAll(Collections.nCopies(6, Terrain.FOREST));
    terrains.addAll(Collections.nCopies(6, Terrain.PASTURE));
    terrains.addAll(Collections.nCopies(6, Terrain.FIELDS));
    terrains.addAll(Collections.nCopies(5, Terrain.HILLS));
    terrains.addAll(Collections.nCopies(5, Terrain.MOUNTAINS));
    Iterator<Terrain> numbered = terrains.iterator();
    Board.Builder board = Board.builder();
    // The rows are a1-a3, b1-b4, c1-c5, d1-d6, e2-e6, f3-f6 and g4-g6.
    for (int row = 0; row < 7; row++) {
      for (int column = Math.max(1, row - 2); column <= Math.min(6, row + 3); column++) {
        if (numbered.hasNext()) {
          board.hex(Hex.of(row, column), numbered.next(), 2);
        } else {
          board.hex(Hex.of(row, column), Terrain.DESERT);
        }
      }
    }
    for (String side : List.of("a1.NW", "a2.NE", "b4.NE", "d6.E", "e6.SE")) {
      board.harbor(Side.parse(side), Harbor.ANY);
    }
    return board
        .harbor(Side.parse("g6.E"), Harbor.of(Resource.WOOL))
        .harbor(Side.parse("g5.SE"), Harbor.of(Resource.WOOL))
        .harbor(Side.parse("g4.SW"), Harbor.of(Resource.BRICK))
        .harbor(Side.parse("f3.W"), Harbor.of(Resource.LUMBER))
        .harbor(Side.parse("d1.SW"), Harbor.of(Resource.GRAIN))
        .harbor(Side.parse("c1.W"), Harbor.of(Resource.ORE))
        .build();
  }
}
