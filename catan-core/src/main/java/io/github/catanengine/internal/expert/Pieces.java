package io.github.catanengine.internal.expert;

import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Survey;
import java.util.Arrays;

/** What stands where. Owners are numbered by seat, and all neutral ones have one number more. */
final class Pieces {
  static final int NOBODY = -1;

  final Land land;
  final Atlas atlas;
  final byte[] onCorner;
  final byte[] onSide;

  /** How many cards each corner takes from a hex: 1 for a settlement, 0 without a building. */
  final byte[] production;

  /** For each seat, the corners where a variant allows it no settlement. */
  private final boolean[][] barred;

  /** Whether the game has a route besides the road, which is taken to cross water. */
  private final boolean seaworthy;

  Pieces(PublicGame game, Land land) {
    this.land = land;
    atlas = land.atlas;
    onCorner = new byte[atlas.corners.size()];
    onSide = new byte[atlas.sides.size()];
    production = new byte[atlas.corners.size()];
    barred = new boolean[game.players().size()][atlas.corners.size()];
    seaworthy = game.pieceKinds().stream().filter(Piece::isRoute).count() > 1;
    Arrays.fill(onCorner, (byte) NOBODY);
    Arrays.fill(onSide, (byte) NOBODY);
    Survey survey = game.survey();
    game.neutrals().forEach(neutral -> place(game, neutral, barred.length));
    Places<Corner> free = survey.freeCorners();
    for (Player player : game.players()) {
      place(game, player, player.seat());
      for (Corner corner : free.minus(survey.permitted(player, Piece.SETTLEMENT, free))) {
        barred[player.seat()][atlas.numberOf(corner)] = true;
      }
    }
  }

  private Pieces(Pieces old) {
    land = old.land;
    atlas = old.atlas;
    onCorner = old.onCorner.clone();
    onSide = old.onSide.clone();
    production = old.production.clone();
    barred = old.barred;
    seaworthy = old.seaworthy;
  }

  private void place(PublicGame game, Player owner, int number) {
    for (Corner corner : game.survey().corners(owner)) {
      int at = atlas.numberOf(corner);
      onCorner[at] = (byte) number;
      production[at] = (byte) game.pieceAt(corner).orElseThrow().piece().production();
    }
    for (Side side : game.survey().sides(owner)) {
      onSide[atlas.numberOf(side)] = (byte) number;
    }
  }

  Pieces withRoad(int seat, int side) {
    Pieces next = new Pieces(this);
    next.onSide[side] = (byte) seat;
    return next;
  }

  /** Returns these with a settlement on a free corner, or a city on a settlement. */
  Pieces withBuilding(int seat, int corner) {
    Pieces next = new Pieces(this);
    next.onCorner[corner] = (byte) seat;
    next.production[corner]++;
    return next;
  }

  boolean hasBuilding(int seat, int corner) {
    return onCorner[corner] == seat && production[corner] > 0;
  }

  /** Returns whether somebody else's piece ends a seat's routes on a corner. */
  boolean stops(int seat, int corner) {
    return onCorner[corner] != NOBODY && onCorner[corner] != seat;
  }

  /** Returns whether a route of some kind could still go on a side. */
  boolean isPassable(int side) {
    return onSide[side] == NOBODY && (seaworthy || land.dry[side]);
  }

  /** Returns whether a seat could settle on a corner, once it has a road there. */
  boolean isSite(int seat, int corner) {
    if (onCorner[corner] != NOBODY || !land.firm[corner] || barred[seat][corner]) {
      return false;
    }
    for (int neighbor : atlas.neighbors[corner]) {
      if (production[neighbor] > 0) {
        return false;
      }
    }
    return true;
  }
}
