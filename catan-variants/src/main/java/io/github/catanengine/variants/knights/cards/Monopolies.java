package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.PlayResourceMonopoly;
import io.github.catanengine.variants.knights.actions.PlayTradeMonopoly;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.rules.Declare;
import java.util.List;

/**
 * Resource Monopoly and Trade Monopoly: each opponent gives you 2 of a resource, or 1 of a
 * commodity, as far as they have it. Everybody sees what comes.
 */
final class Monopolies {
  private Monopolies() {}

  static void define(Rules rules) {
    Play.card(
            rules,
            ProgressCard.RESOURCE_MONOPOLY,
            PlayResourceMonopoly.class,
            (table, play) -> collect(table, play.player(), 2, play.resource()))
        .when(Play.AN_OPPONENT_HOLDS_A_CARD)
        .require(Declare.resource(PlayResourceMonopoly::resource));
    Play.card(
            rules,
            ProgressCard.TRADE_MONOPOLY,
            PlayTradeMonopoly.class,
            (table, play) -> collect(table, play.player(), 1, play.commodity()))
        .when(Play.AN_OPPONENT_HOLDS_A_CARD)
        .require(
            Requirement.of(
                Refusal.Code.WRONG_CARDS,
                (game, play) -> play.commodity().isCommodity(),
                Wording.of(
                    "cities-and-knights/not-a-commodity",
                    "{resource} is a resource, not a commodity"),
                PlayTradeMonopoly::commodity));
  }

  private static void collect(Table table, Player player, int most, Resource kind) {
    for (Player victim : Play.opponents(table, (game, other) -> game.handSize(other) > 0)) {
      int count = Math.min(most, table.count(victim, kind));
      if (count > 0) {
        table.move(Pile.hand(victim), Pile.hand(player), Cards.of(count, kind));
      }
      if (count < most) {
        table.showLack(victim, List.of(kind));
      }
    }
  }
}
