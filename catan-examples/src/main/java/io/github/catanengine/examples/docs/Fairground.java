package io.github.catanengine.examples.docs;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.checker.VariantChecker;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Bag;
import io.github.catanengine.spi.Deck;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import java.util.List;

/** Two games of chance at a fair: a lucky dip in plain sight, and vouchers that are kept secret. */
public final class Fairground extends Variant {
  /** Makes the variant by name. */
  public static final VariantFactory FACTORY =
      new VariantFactory("fairground", "A lucky dip, and secret vouchers.", Fairground::new) {};

  private Fairground(Settings settings) {
    super(settings);
  }

  /** Throws if a law is broken. */
  public static void main(String[] args) {
    VariantChecker.of(FACTORY.create()).games(4).comparisonGames(0).verify();
  }

  @Override
  public void define(Rules rules) {
    luckyDip(rules);
    vouchers(rules);
  }

  // snippet secrets-bag
  record Dip(Player player) implements Action {}

  static final Bag<Resource> TUB = Bag.of("tub", Form.RESOURCE);

  static void luckyDip(Rules rules) {
    TUB.declare(rules, List.of(Resource.ORE, Resource.ORE, Resource.GRAIN, Resource.BRICK));
    rules
        .action(Dip.class)
        .during(Phase.MAIN)
        .costs(Cards.of(2, Resource.WOOL))
        .draws(
            (game, dip) -> TUB.odds(game),
            (table, dip, outcome) -> {
              Resource prize = TUB.draw(table, outcome);
              table.give(dip.player(), Cards.of(Math.min(1, table.bank().count(prize)), prize));
              if (TUB.size(table) == 0) {
                TUB.refill(table);
              }
            });
  }

  // end snippet

  // snippet secrets-deck
  record BuyVoucher(Player player) implements Action {}

  record Redeem(Player player, Resource card) implements Action {}

  static final Deck<Resource> VOUCHERS = Deck.of("voucher", Resource.BASE);

  static void vouchers(Rules rules) {
    VOUCHERS.declare(rules);
    rules
        .action(BuyVoucher.class)
        .during(Phase.MAIN)
        .buys(Cards.of(2, Resource.LUMBER))
        .draws(
            (game, buy) -> VOUCHERS.odds(game),
            (table, buy, outcome) -> VOUCHERS.draw(table, buy.player(), outcome));
    rules
        .action(Redeem.class)
        .during(Phase.MAIN)
        .require(
            Requirement.of(
                Refusal.Code.NO_SUCH_CARD,
                (game, redeem) -> VOUCHERS.has(game, redeem.player(), redeem.card()),
                "you hold no such voucher"))
        .takesFromBank(Redeem::card)
        .does((table, redeem) -> VOUCHERS.play(table, redeem.player(), redeem.card()));
  }
  // end snippet
}
