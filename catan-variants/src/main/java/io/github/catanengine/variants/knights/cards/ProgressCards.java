package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.variants.knights.actions.Give;
import io.github.catanengine.variants.knights.actions.Pass;
import io.github.catanengine.variants.knights.model.Counters;
import io.github.catanengine.variants.knights.model.Steps;
import io.github.catanengine.variants.knights.rules.Declare;
import io.github.catanengine.variants.knights.rules.Tasks;

/** All the cards, and the two answers that several of them ask for. */
public final class ProgressCards {
  private ProgressCards() {}

  /** Adds every card, deck by deck. */
  public static void define(Rules rules) {
    Alchemist.define(rules);
    Crane.define(rules);
    Engineer.define(rules);
    Inventor.define(rules);
    IrrigationAndMining.define(rules);
    Medicine.define(rules);
    PrinterAndConstitution.define(rules);
    RoadBuilding.define(rules);
    Smith.define(rules);

    CommercialHarbor.define(rules);
    MasterMerchant.define(rules);
    Merchant.define(rules);
    MerchantFleet.define(rules);
    Monopolies.define(rules);

    Bishop.define(rules);
    Deserter.define(rules);
    Diplomat.define(rules);
    Intrigue.define(rules);
    Saboteur.define(rules);
    Spy.define(rules);
    Warlord.define(rules);
    Wedding.define(rules);

    rules.counter(Counters.CARDS_OWED);
    defineGive(rules);
    definePass(rules);
  }

  private static void defineGive(Rules rules) {
    Declare.action(rules, "give", Give.class)
        .during(Steps.WEDDING.phase())
        .answers(Steps.BARTER)
        .secret("cards")
        .require(Wedding.GIFT)
        .require(CommercialHarbor.ONE_COMMODITY)
        .require(
            Requirement.of(
                Refusal.Code.NOT_ENOUGH_CARDS,
                (game, give) -> game.hand(give.player()).contains(give.cards()),
                Wording.of(
                    "cities-and-knights/lacks-cards-to-give", "{player} does not hold {cards}"),
                Give::player,
                Give::cards))
        .does(
            (table, give) -> {
              if (Tasks.isDue(table, Steps.BARTER)) {
                CommercialHarbor.exchange(table, give);
              } else {
                Wedding.give(table, give);
              }
            });
  }

  private static void definePass(Rules rules) {
    Declare.action(rules, "pass", Pass.class)
        .declines(
            Steps.AQUEDUCT,
            Steps.SECOND_PROMOTION,
            Steps.DESERTER_KNIGHT,
            Steps.DIPLOMAT_ROAD,
            Steps.DIPLOMAT_SHIP,
            Steps.SPY)
        .answers(Steps.BARTER)
        .when(CommercialHarbor.NO_COMMODITY)
        .does(
            (table, pass) -> {
              if (Tasks.isDue(table, Steps.BARTER)) {
                CommercialHarbor.pass(table, pass.player());
              }
            });
  }
}
