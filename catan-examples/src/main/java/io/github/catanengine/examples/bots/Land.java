package io.github.catanengine.examples.bots;

import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.PublicGame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What places on the board are worth to one player, in pips: cards produced in 36 rolls. */
final class Land {
  /** How much of a site's worth is left when it is one more road away. */
  private static final double DISTANCE = 0.6;

  private final PublicGame game;
  private final Board board;
  private final Player player;
  private final Map<Resource, Integer> income = new HashMap<>();
  private final List<Side> roads = new ArrayList<>();
  private final Set<Corner> reached = new HashSet<>();

  Land(PublicGame game, Player player) {
    this.game = game;
    this.board = game.board();
    this.player = player;
    for (PlacedPiece piece : game.pieces()) {
      if (piece.owner().equals(player) && piece.place() instanceof Corner corner) {
        for (Hex hex : board.hexesAt(corner)) {
          int pips = pips(board, hex) * piece.piece().production();
          board.terrain(hex).resource().ifPresent(kind -> income.merge(kind, pips, Integer::sum));
        }
      } else if (piece.owner().equals(player) && piece.place() instanceof Side side) {
        roads.add(side);
        reached.addAll(side.corners());
      }
    }
  }

  static int pips(Board board, Hex hex) {
    return 6 - Math.abs(7 - board.token(hex).orElse(1));
  }

  int income(Resource resource) {
    return income.getOrDefault(resource, 0);
  }

  /** Returns what a building would add on a corner. Resources that the player lacks count more. */
  double worth(Corner corner) {
    double worth = board.harborsAt(corner).size();
    for (Hex hex : board.hexesAt(corner)) {
      double need =
          board.terrain(hex).resource().map(kind -> 1 + 2.0 / (3 + income(kind))).orElse(0.0);
      worth += need * pips(board, hex);
    }
    return worth;
  }

  /** Returns the worth of the best site that a road leads to, with at most two more roads. */
  double worth(Side side) {
    return side.corners().stream().mapToDouble(end -> bestSite(end, side, 2)).max().orElse(0);
  }

  /** Returns the worth of the best site that the player's roads have reached, or nearly. */
  double prospect() {
    double best = 0;
    for (Side road : roads) {
      for (Corner end : road.corners()) {
        best = Math.max(best, bestSiteFrom(end, road, 2));
      }
    }
    return game.piecesLeft(player, Piece.SETTLEMENT) > 0 ? best : 0;
  }

  private double bestSite(Corner corner, Side from, int more) {
    return reached.contains(corner) ? 0 : bestSiteFrom(corner, from, more);
  }

  private double bestSiteFrom(Corner corner, Side from, int more) {
    if (game.pieceAt(corner).filter(piece -> !piece.owner().equals(player)).isPresent()) {
      return 0;
    }
    double best = isOpen(corner) ? worth(corner) : 0;
    if (more > 0) {
      for (Side side : board.sidesAt(corner)) {
        if (!side.equals(from) && game.pieceAt(side).isEmpty()) {
          Corner next = side.corners().get(1 - side.corners().indexOf(corner));
          best = Math.max(best, DISTANCE * bestSite(next, side, more - 1));
        }
      }
    }
    return best;
  }

  private boolean isOpen(Corner corner) {
    return game.pieceAt(corner).isEmpty()
        && board.neighbors(corner).stream().allMatch(next -> game.pieceAt(next).isEmpty());
  }

  /** Returns how much the robber on a hex hurts the opponents, leaders most, and not the player. */
  double harm(Hex hex) {
    if (!board.contains(hex)) {
      return 0;
    }
    double harm = 0;
    for (Corner corner : hex.corners()) {
      harm += game.pieceAt(corner).map(this::harm).orElse(0.0) * pips(board, hex);
    }
    return harm;
  }

  private double harm(PlacedPiece piece) {
    if (game.neutrals().contains(piece.owner())) {
      return 0;
    }
    double grudge = piece.owner().equals(player) ? -20 : game.visiblePoints(piece.owner());
    return grudge * piece.piece().production();
  }
}
