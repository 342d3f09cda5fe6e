package io.github.catanengine.variants.internal;

import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Side;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Survey;
import java.util.List;

/**
 * Which of a player's roads, or of their ships, may be taken up.
 *
 * <p>A <em>line</em> is a chain of the pieces that visits no corner twice, and a <em>ring</em> is a
 * line that ends where it began. A piece on a line between two posts is closed. Any other is open
 * if it has a loose end, or lies on a ring that passes no post but at most one at the piece's own
 * ends.
 */
public final class OpenRoutes {
  private static final int SMALLEST_RING = 6;

  private OpenRoutes() {}

  /**
   * Returns the open ones among a player's pieces of one kind.
   *
   * @param posts the corners that hold those pieces, such as the player's buildings
   */
  public static Places<Side> of(Survey survey, Places<Side> pieces, Places<Corner> posts) {
    Places<Side> open = survey.tips(pieces).minus(posts).sides().and(pieces);
    for (Side piece : ringsAndBridges(survey, pieces)) {
      if (isOnRing(survey, pieces, piece, posts)
          && !isOnLine(survey, pieces, piece, posts, posts)) {
        open = open.with(piece);
      }
    }
    return open;
  }

  /** Returns whether a piece lies on a line from one of some corners to another of some others. */
  public static boolean isOnLine(
      Survey survey, Places<Side> pieces, Side piece, Places<Corner> from, Places<Corner> to) {
    // By Menger's theorem, two separate ways lead from its ends unless one corner cuts off both.
    Places<Corner> ends = survey.of(piece).corners();
    Places<Corner> joined = survey.reach(ends, pieces, ends);
    if (!joined.meets(from) || !joined.meets(to)) {
      return false;
    }
    Places<Corner> goals = from.or(to);
    for (Corner cut : joined) {
      if (!survey.reach(ends.without(cut), pieces, survey.of(cut)).without(cut).meets(goals)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isOnRing(
      Survey survey, Places<Side> pieces, Side piece, Places<Corner> posts) {
    List<Corner> ends = piece.corners();
    return survey.reach(survey.of(ends.get(0)), pieces.without(piece), posts).contains(ends.get(1));
  }

  /** Returns what is left when pieces are taken from the tips for as long as there are any. */
  private static Places<Side> ringsAndBridges(Survey survey, Places<Side> pieces) {
    Places<Side> left = pieces;
    while (left.size() >= SMALLEST_RING) {
      Places<Corner> tips = survey.tips(left);
      if (tips.isEmpty()) {
        return left;
      }
      left = left.minus(tips.sides());
    }
    return left.minus(left);
  }
}
