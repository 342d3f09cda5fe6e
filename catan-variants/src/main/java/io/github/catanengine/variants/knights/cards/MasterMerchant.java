package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.model.Wording;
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
  private static final Wording VICTIM_LACKS_CARDS =
      Wording.of("cities-and-knights/victim-lacks-cards", "{victim:player} does not hold {cards}");

  private MasterMerchant() {}

  static void define(Rules rules) {
    Play.card(rules, ProgressCard.MASTER_MERCHANT, PlayMasterMerchant.class, MasterMerchant::play)
        .require(
            Play.opponent(
                PlayMasterMerchant::victim,
                (game, victim) -> Play.lead(game, victim) > 0,
                Wording.of(
                    "cities-and-knights/opponent-not-ahead", "{opponent:player} is not ahead")))
        .require(
            Play.opponent(
                PlayMasterMerchant::victim,
                (game, victim) -> game.handSize(victim) > 0,
                Play.EMPTY_HANDED));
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
            Requirement.explained(
                Refusal.Code.WRONG_CARDS,
                (game, take) -> Debts.covers(game, Tasks.victim(game), take.cards()),
                (game, take) -> Debts.describe(game, Tasks.victim(game)),
                Debts.OWES))
        .require(
            Requirement.explained(
                Refusal.Code.NOT_ENOUGH_CARDS,
                (game, take) -> game.hand(Tasks.victim(game)).contains(take.cards()),
                (game, take) -> VICTIM_LACKS_CARDS.with(Tasks.victim(game), take.cards()),
                VICTIM_LACKS_CARDS))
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
