package io.github.catanengine.record;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.text.Reserved;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads a board that is spelled out: first all its rows, then its harbors and the robber. */
final class BoardLines {
  private final Box box;
  private final Names<Terrain> terrains;
  private final Names<Resource> resources;
  private final Board.Builder board = Board.builder();
  private final Map<Hex, Terrain> laid = new HashMap<>();
  private final Multiset<Integer> rows = HashMultiset.create();
  private final Set<Side> harbors = new HashSet<>();
  private boolean robberPlaced;

  BoardLines(Box box) {
    this.box = box;
    resources = Vocabulary.resourcesOf(box);
    terrains = terrainsOf(box);
  }

  static Names<Terrain> terrainsOf(Box box) {
    Names<Terrain> terrains = new Names<>("terrain", box.terrains.all(), Terrain::name);
    // The base game's terrains come first, so a resource stands for the one that usually yields it.
    for (Terrain terrain : box.terrains.all()) {
      terrain.resource().ifPresent(resource -> terrains.alias(resource.name(), terrain));
    }
    Reserved.ALIASES.forEach(
        (alias, name) -> {
          Terrain terrain = terrains.find(name);
          if (terrain != null) {
            terrains.alias(alias, terrain);
          }
        });
    return terrains;
  }

  void row(Line line) {
    line.expect("row");
    Hex first = Vocabulary.hex(line);
    int column = first.column();
    do {
      checkArgument(
          rows.add(first.row(), 1) < Limits.ROW,
          "the row is past the limit of %s hexes",
          Limits.ROW);
      lay(line, Hex.of(first.row(), column++));
    } while (line.skip(","));
    if (line.hasNext()) {
      throw line.expected("a comma");
    }
  }

  private void lay(Line line, Hex hex) {
    Terrain terrain = terrains.read(line);
    checkArgument(laid.put(hex, terrain) == null, "the hex %s is given twice", hex);
    if (Line.isCount(line.peek())) {
      board.hex(hex, terrain, line.count("a number token"));
    } else if (box.allowsBlankHexes) {
      board.blankHex(hex, terrain);
    } else {
      board.hex(hex, terrain);
    }
  }

  void harbor(Line line) {
    line.expect("harbor");
    Side side = Vocabulary.side(line);
    board.harbor(side, Vocabulary.harbor(line, resources));
    checkArgument(harbors.add(side), "there is already a harbor on %s", side);
    checkArgument(
        side.hexes().stream().filter(this::isLand).count() == 1,
        "the harbor on %s is not on the coast",
        side);
  }

  /** Places the robber on a hex, or with none off the board. */
  void robber(Optional<Hex> hex) {
    checkArgument(
        hex.isEmpty() || isLand(hex.get()),
        "the robber's hex %s is not land on the board",
        hex.orElse(null));
    Box.placeRobber(board, hex);
    robberPlaced = true;
  }

  private boolean isLand(Hex hex) {
    Terrain terrain = laid.get(hex);
    return terrain != null && terrain.isLand();
  }

  Board build() {
    return robberPlaced ? board.build() : box.withUsualRobber(board);
  }
}
