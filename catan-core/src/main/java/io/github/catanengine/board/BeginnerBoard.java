package io.github.catanengine.board;

import static io.github.catanengine.board.Terrain.DESERT;
import static io.github.catanengine.board.Terrain.FIELDS;
import static io.github.catanengine.board.Terrain.FOREST;
import static io.github.catanengine.board.Terrain.HILLS;
import static io.github.catanengine.board.Terrain.MOUNTAINS;
import static io.github.catanengine.board.Terrain.PASTURE;

import io.github.catanengine.cards.Resource;
import java.util.List;

/** The rulebook's fixed layout. */
final class BeginnerBoard {
  private BeginnerBoard() {}

  static Board lay() {
    Board.Builder board = Board.builder();
    row(board, "a1", List.of(MOUNTAINS, PASTURE, FOREST), 10, 2, 9);
    row(board, "b1", List.of(FIELDS, HILLS, PASTURE, HILLS), 12, 6, 4, 10);
    row(board, "c1", List.of(FIELDS, FOREST), 9, 11);
    row(board, "c4", List.of(FOREST, MOUNTAINS), 3, 8);
    row(board, "d2", List.of(FOREST, MOUNTAINS, FIELDS, PASTURE), 8, 3, 4, 5);
    row(board, "e3", List.of(HILLS, FIELDS, PASTURE), 5, 6, 11);
    return board
        .hex(Hex.parse("c3"), DESERT)
        .harbor(Side.parse("a1.NW"), Harbor.ANY)
        .harbor(Side.parse("a2.NE"), Harbor.of(Resource.GRAIN))
        .harbor(Side.parse("b4.NE"), Harbor.of(Resource.ORE))
        .harbor(Side.parse("c5.E"), Harbor.ANY)
        .harbor(Side.parse("d5.SE"), Harbor.of(Resource.WOOL))
        .harbor(Side.parse("e4.SE"), Harbor.ANY)
        .harbor(Side.parse("e3.SW"), Harbor.ANY)
        .harbor(Side.parse("d2.W"), Harbor.of(Resource.BRICK))
        .harbor(Side.parse("b1.W"), Harbor.of(Resource.LUMBER))
        .build();
  }

  private static void row(Board.Builder board, String from, List<Terrain> row, int... tokens) {
    Hex first = Hex.parse(from);
    for (int i = 0; i < tokens.length; i++) {
      board.hex(Hex.of(first.row(), first.column() + i), row.get(i), tokens[i]);
    }
  }
}
