package io.github.catanengine.internal.ruleset;

import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import java.util.List;

/**
 * What the actions of a game can name.
 *
 * @param owners the players, and then those who are neutral
 */
public record Parts(
    List<Player> players,
    List<Player> owners,
    Topology places,
    List<Resource> resources,
    List<DevelopmentCard> developmentCards,
    List<Piece> pieces,
    List<Terrain> terrains) {

  /** Returns those that the base game's actions can name, which more games have in common. */
  Parts ofBaseGame() {
    return new Parts(players, players, places, resources, List.of(), List.of(), List.of());
  }
}
