package io.github.catanengine.variants.soccer;

import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Form;
import java.util.List;
import java.util.Optional;

/** The sides of a match: a team, or nothing for the visitors whom a lone team plays. */
final class Sides {
  static final String VISITORS = "visitors";
  static final Form<Optional<Player>> FORM = Form.PLAYER.or(VISITORS);

  private Sides() {}

  /** Returns the two sides in the order of their kicks. */
  static List<Optional<Player>> of(List<Player> teams) {
    Optional<Player> first = Optional.of(teams.get(0));
    return teams.size() == 1
        ? List.of(Optional.empty(), first)
        : List.of(first, Optional.of(teams.get(1)));
  }

  static String name(Optional<Player> side) {
    return side.map(Player::name).orElse("the " + VISITORS);
  }
}
