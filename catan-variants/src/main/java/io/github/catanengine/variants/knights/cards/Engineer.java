package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.board.Corner;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.BuildWall;
import io.github.catanengine.variants.knights.actions.PlayEngineer;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.rules.Declare;
import io.github.catanengine.variants.knights.rules.Walls;

/** Engineer: build a wall for free. */
final class Engineer {
  private Engineer() {}

  static void define(Rules rules) {
    Play.card(rules, ProgressCard.ENGINEER, PlayEngineer.class, Engineer::play)
        .require(Play.purchase(Engineer::purchase, (game, wall) -> Cards.none()))
        .generates(Declare.onEach(Engineer::sites));
  }

  private static BuildWall purchase(PlayEngineer play) {
    return BuildWall.of(play.player(), play.corner());
  }

  private static Places<Corner> sites(Game game, Player player) {
    return Walls.sites(game, player)
        .filter(corner -> game.allowsAt(BuildWall.of(player, corner), Cards.none()));
  }

  private static void play(Table table, PlayEngineer play) {
    table.performAt(purchase(play), Cards.none());
  }
}
