package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.PlayMasterMerchant;
import io.github.catanengine.variants.knights.actions.TakeCards;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.model.Steps;
import io.github.catanengine.variants.knights.rules.Declare;
import io.github.catanengine.variants.knights.rules.Tasks;
import java.util.List;

/** Master Merchant: see the hand of an opponent who is ahead, and take 2 cards of your choice. */
final class MasterMerchant {
  private MasterMerchant() {}

  static void define(Rules rules) {
    Play.card(rules, ProgressCard.MASTER_MERCHANT, PlayMasterMerchant.class, MasterMerchant::play)
        .require(
            Play.opponent(
                PlayMasterMerchant::victim,
                (game, victim) -> Play.lead(game, victim) > 0,
                "is not ahead"))
        .require(
            Play.opponent(
                PlayMasterMerchant::victim,
                (game, victim) -> game.handSize(victim) > 0,
                "holds no card"));
    rules.step(Steps.TAKE_CARDS);
    rules.showHands(
        (game, viewer, owner) ->
            Tasks.isDue(game, Steps.TAKE_CARDS)
                && viewer.equals(game.currentPlayer())
                && owner.equals(Tasks.victim(game)));
    Declare.action(rules, "take-cards", TakeCards.class)
        .during(Steps.TAKE_CARDS.phase())
        .secret("cards")
        .require(
            Requirement.of(
                Refusal.Code.WRONG_CARDS,
                (game, take) -> Debts.covers(game, Tasks.victim(game), take.cards()),
                (game, take) -> Debts.describe(game, Tasks.victim(game))))
        .require(
            Requirement.of(
                Refusal.Code.NOT_ENOUGH_CARDS,
                (game, take) -> game.hand(Tasks.victim(game)).contains(take.cards()),
                (game, take) -> Tasks.victim(game) + " does not hold " + take.cards()))
        .does(MasterMerchant::take);
  }

  private static void play(Table table, PlayMasterMerchant play) {
    Debts.incur(table, play.victim());
    table.schedule(List.of(Tasks.about(table, Steps.TAKE_CARDS, play.victim())));
  }

  private static void take(Table table, TakeCards take) {
    if (Debts.pay(table, Tasks.victim(table), take.cards())) {
      table.finish(Steps.TAKE_CARDS, take.player());
    }
  }
}
