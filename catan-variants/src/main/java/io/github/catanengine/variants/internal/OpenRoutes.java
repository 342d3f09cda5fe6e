package io.github.catanengine.variants.internal;

import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Side;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Survey;

/**
 * Which of a player's roads, or of their ships, may be taken up.
 *
 * <p>A <em>line</em> is a chain of the pieces that visits no corner twice, and a <em>ring</em> is a
 * line that ends where it began. A piece on a line between two posts is closed. Any other is open
 * if it has a loose end, or lies on a ring that passes no post but at most one at the piece's own
 * ends.
 */
public final class OpenRoutes {
  private OpenRoutes() {}

  /**
   * Returns the open ones among a player's pieces of one kind.
   *
   * @param posts the corners that hold those pieces, such as the player's buildings
   */
  public static Places<Side> of(Survey survey, Places<Side> pieces, Places<Corner> posts) {
    Places<Side> open = survey.tips(pieces).minus(posts).sides().and(pieces);
    Places<Side> rings = survey.rings(pieces);
    while (!rings.isEmpty()) {
      Places<Corner> start = survey.of(rings.iterator().next()).corners();
      Places<Side> knot = survey.reach(start, rings, start).sides().and(rings);
      if (!joinsPosts(survey, pieces, knot, posts)) {
        Places<Side> atPost = knot.and(posts.sides());
        open = open.or(atPost).or(survey.rings(knot.minus(atPost)));
      }
      rings = rings.minus(knot);
    }
    return open;
  }

  /**
   * Returns whether posts are reached from two corners of a knot, which is a largest set of rings
   * that hang together. Exactly then lines between posts pass through it, and over all its pieces.
   */
  private static boolean joinsPosts(
      Survey survey, Places<Side> pieces, Places<Side> knot, Places<Corner> posts) {
    return survey.reach(posts, pieces.minus(knot), posts).and(knot.corners()).size() > 1;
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
}
