package io.github.catanengine.internal.expert;

import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.Resource;
import java.util.Arrays;

/** What a board yields, in pips: cards in 36 rolls. Kinds of card are numbered as in a hand. */
final class Land {
  /** A numbered hex without a resource is taken to pay a choice, worth this much of each kind. */
  private static final float SHARE_OF_A_CHOICE = 0.27f;

  final Board board;
  final Atlas atlas;

  /** Each hex's number token, or 0. */
  final int[] tokens;

  /** Each hex's base resource, or -1. */
  final int[] kinds;

  /** The pips of each base resource that a settlement gets on each corner. */
  final float[][] yields;

  /** The best rate that each corner's harbors give for each base resource. */
  final int[][] rates;

  /** Whether each corner has land to build on. */
  final boolean[] firm;

  /** Whether each side has land for a road. */
  final boolean[] dry;

  Land(Board board, Atlas atlas) {
    this.board = board;
    this.atlas = atlas;
    tokens = atlas.hexes.stream().mapToInt(hex -> board.token(hex).orElse(0)).toArray();
    kinds =
        atlas.hexes.stream()
            .mapToInt(hex -> board.terrain(hex).resource().map(Resource.BASE::indexOf).orElse(-1))
            .toArray();
    yields = new float[atlas.corners.size()][Hand.BASE_KINDS];
    rates = new int[atlas.corners.size()][Hand.BASE_KINDS];
    firm = new boolean[atlas.corners.size()];
    dry = new boolean[atlas.sides.size()];
    for (int[] ofCorner : rates) {
      Arrays.fill(ofCorner, Hand.NO_TRADE);
    }
    atlas.hexes.stream().filter(hex -> board.terrain(hex).isLand()).forEach(this::add);
    board.harbors().forEach(this::add);
  }

  private void add(Hex hex) {
    int pips = pips(atlas.numberOf(hex));
    int kind = kinds[atlas.numberOf(hex)];
    hex.sides().forEach(side -> dry[atlas.numberOf(side)] = true);
    for (Corner corner : hex.corners()) {
      int at = atlas.numberOf(corner);
      firm[at] = true;
      for (int each = 0; each < Hand.BASE_KINDS; each++) {
        yields[at][each] += kind < 0 ? SHARE_OF_A_CHOICE * pips : kind == each ? pips : 0;
      }
    }
  }

  private void add(Side side, Harbor harbor) {
    for (int kind = 0; kind < Hand.BASE_KINDS; kind++) {
      if (harbor.resource().map(Resource.BASE.get(kind)::equals).orElse(true)) {
        for (int corner : atlas.ends[atlas.numberOf(side)]) {
          rates[corner][kind] = Math.min(rates[corner][kind], harbor.rate());
        }
      }
    }
  }

  int pips(int hex) {
    return tokens[hex] == 0 ? 0 : 6 - Math.abs(7 - tokens[hex]);
  }
}
