package io.github.catanengine.internal.expert;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Survey;

/**
 * What the bot hopes for from the parts of a variant that no feature shows. It trusts that a price
 * is fair, and that it is good to have pieces, markers on them, and counters that have moved.
 */
final class Novelty {
  // All in terms of a lead.
  private static final double CARD_PAID = 0.12;
  private static final double POSSESSION = 0.15;
  private static final double CURIOSITY = 0.02;
  private static final double UPROOTING = 1;

  private Novelty() {}

  /** Returns what to add to the lead that an action leaves. */
  static double promise(Game before, Action action, Game after) {
    if (before.variants().isEmpty()) {
      return 0;
    }
    Player player = action.player();
    int gained = possessions(after, player) - possessions(before, player);
    double promise = POSSESSION * (gained + (advances(before, after, player) ? 1 : 0));
    boolean changesRoutes = !before.survey().sides(player).equals(after.survey().sides(player));
    if (Actions.isNovel(action) && !changesRoutes && before.phase().equals(Phase.MAIN)) {
      promise +=
          CURIOSITY + CARD_PAID * Math.max(0, before.handSize(player) - after.handSize(player));
    }
    return changesRoutes && uproots(before, after, player) ? promise - UPROOTING : promise;
  }

  /**
   * Returns whether a whole kind of route has left its place, to which a variant may tie a goal.
   */
  private static boolean uproots(Game before, Game after, Player player) {
    for (Piece kind : before.pieceKinds()) {
      if (kind.isRoute()) {
        Places<Side> laid = before.survey().sides(player, kind);
        if (!laid.isEmpty() && !laid.meets(after.survey().sides(player, kind))) {
          return true;
        }
      }
    }
    return false;
  }

  private static int possessions(Game game, Player player) {
    Survey survey = game.survey();
    Places<Corner> own = survey.corners(player);
    int count = own.minus(survey.buildings(player)).size();
    for (Marker marker : game.markers()) {
      count += marker.lastsATurn() ? 0 : survey.corners(marker).and(own).size();
    }
    return count;
  }

  private static boolean advances(Game before, Game after, Player player) {
    return before.counters().stream()
        .filter(counter -> !counter.isShared() && !counter.lastsATurn() && counter.points() >= 0)
        .anyMatch(counter -> progress(after, counter, player) > progress(before, counter, player));
  }

  private static int progress(Game game, Counter counter, Player player) {
    return Math.abs(game.count(counter, player) - counter.start());
  }
}
