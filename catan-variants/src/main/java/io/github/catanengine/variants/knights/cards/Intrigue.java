package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.variants.knights.actions.PlayIntrigue;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.model.Rank;
import io.github.catanengine.variants.knights.model.Refusals;
import io.github.catanengine.variants.knights.rules.Declare;
import io.github.catanengine.variants.knights.rules.Knights;
import io.github.catanengine.variants.knights.rules.Movement;

/** Intrigue: an opposing knight of any strength beside your road or ship must retreat. */
final class Intrigue {
  private Intrigue() {}

  static void define(Rules rules) {
    Play.card(
            rules,
            ProgressCard.INTRIGUE,
            PlayIntrigue.class,
            (table, play) -> Movement.displace(table, play.corner()))
        .require(
            Requirement.of(
                Refusals.WRONG_TARGET,
                (game, play) -> targets(game, play.player()).contains(play.corner()),
                Wording.of(
                    "cities-and-knights/intrigue-no-knight",
                    "{corner} has no opposing knight beside a road of {player}"),
                PlayIntrigue::corner,
                PlayIntrigue::player))
        .generates(Declare.onEach(Intrigue::targets));
  }

  private static Places<Corner> targets(Game game, Player player) {
    return Knights.waysides(game, player)
        .and(game.survey().blocked(player))
        .filter(corner -> Rank.of(game.pieceAt(corner).orElseThrow().piece()).isPresent());
  }
}
