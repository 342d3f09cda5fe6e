package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.Improve;
import io.github.catanengine.variants.knights.actions.PlayCrane;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.rules.Improvements;

/** Crane: buy a level for one commodity less, in the same action. */
final class Crane {
  private Crane() {}

  static void define(Rules rules) {
    Play.card(rules, ProgressCard.CRANE, PlayCrane.class, Crane::play)
        .needs(Turn.Right.BUILD)
        .when(Improvements.HAS_A_CITY)
        .require(Play.purchase(Crane::purchase, Crane::price));
  }

  private static Improve purchase(PlayCrane play) {
    return Improve.of(play.player(), play.area());
  }

  private static Cards price(Game game, Improve improve) {
    return Improvements.price(game, improve).plus(-1, improve.area().commodity());
  }

  private static void play(Table table, PlayCrane play) {
    Improve improve = purchase(play);
    Cards price = price(table, improve);
    if (price.isEmpty()) {
      // It is a purchase all the same, and so ends trading where phases are separate.
      table.payForPurchase(price);
    }
    table.performAt(improve, price);
  }
}
