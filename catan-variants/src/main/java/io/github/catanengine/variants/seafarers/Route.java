package io.github.catanengine.variants.seafarers;

import com.google.common.collect.Iterables;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Side;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Survey;
import java.util.ArrayList;
import java.util.List;

/**
 * A player's one line of ships in The Pirate Islands.
 *
 * @param corners from the start to the far end, or none if there is no ship
 */
record Route(List<Side> ships, List<Corner> corners) {
  /** Stands on the building where a route starts, since both its ends may be at home. */
  static final Marker START = Marker.named("route-start");

  static Route of(PublicGame game, Player player) {
    return of(game, player, Ships.of(game, player));
  }

  /** Follows some of a player's ships from the start, as far as they form one line. */
  static Route of(PublicGame game, Player player, Places<Side> among) {
    Survey survey = game.survey();
    List<Side> ships = new ArrayList<>();
    Places<Corner> at = start(survey, player);
    List<Corner> corners = new ArrayList<>(at);
    Places<Side> left = among;
    for (Places<Side> next = at.sides().and(left); next.size() == 1; next = at.sides().and(left)) {
      at = next.corners().minus(at);
      left = left.minus(next);
      ships.addAll(next);
      corners.addAll(at);
    }
    return new Route(List.copyOf(ships), List.copyOf(corners));
  }

  static Places<Corner> start(Survey survey, Player player) {
    return survey.corners(START).and(survey.buildings(player));
  }

  Corner farEnd() {
    return Iterables.getLast(corners);
  }

  boolean hasReached(Base base) {
    return corners.contains(base.beachhead()) && farEnd().equals(base.fortress());
  }
}
