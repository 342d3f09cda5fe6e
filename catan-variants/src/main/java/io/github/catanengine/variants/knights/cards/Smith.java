package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Listing;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.PlaySmith;
import io.github.catanengine.variants.knights.actions.PromoteKnight;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.model.Steps;
import io.github.catanengine.variants.knights.rules.Knights;

/** Smith: promote a knight for free, and then another if you can and wish. */
final class Smith {
  private Smith() {}

  static void define(Rules rules) {
    Play.card(rules, ProgressCard.SMITH, PlaySmith.class, Smith::play)
        .require(Play.purchase(Smith::purchase, (game, promotion) -> Cards.none()))
        .generates(Smith::list);
    rules.step(Steps.SECOND_PROMOTION);
  }

  private static PromoteKnight purchase(PlaySmith play) {
    return PromoteKnight.of(play.player(), play.corner());
  }

  private static void list(Game game, Player player, Listing<PlaySmith> forms) {
    if (game.canAnswer(Steps.SECOND_PROMOTION, player)) {
      forms.addEach(
          Knights.of(game, player)
              .filter(knight -> game.allowsAt(PromoteKnight.of(player, knight), Cards.none())));
    }
  }

  private static void play(Table table, PlaySmith play) {
    table.performAt(purchase(play), Cards.none());
    table.schedule(Steps.SECOND_PROMOTION, play.player());
  }
}
