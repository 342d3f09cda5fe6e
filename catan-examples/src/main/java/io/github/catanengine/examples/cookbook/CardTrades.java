package io.github.catanengine.examples.cookbook;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.catanengine.actions.Refusal.Code.NOT_ENOUGH_CARDS;
import static io.github.catanengine.actions.Refusal.Code.NO_SUCH_CARD;
import static io.github.catanengine.actions.Refusal.Code.WRONG_CARDS;
import static io.github.catanengine.actions.Refusal.Code.WRONG_PARTNER;

import io.github.catanengine.actions.Action;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Turn;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.Form;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.StateKey;
import java.util.Optional;

/**
 * Up to three times a turn, the player on turn may show a development card and offer it to one
 * opponent for resources. The limit keeps a bot from haggling for ever.
 */
public final class CardTrades extends HouseRule {
  /** Makes an offer: {@code red sell knight to blue for 2 ore}. Prices of one card are listed. */
  public record Sell(Player player, DevelopmentCard card, Player buyer, Cards price)
      implements Action {}

  /** Answers the offer: {@code blue deal}. */
  public record Deal(Player player) implements Action {}

  /** Answers the offer: {@code blue no-deal}. */
  public record NoDeal(Player player) implements Action {}

  record CardOffered(Player seller, DevelopmentCard card, Cards price) implements Event {}

  record CardOfferClosed() implements Event {}

  private static final Step HAGGLE = Step.named("card-offer");
  private static final Counter OFFERS = Counter.named("card-offers").withStart(3).forATurn();
  private static final StateKey<Optional<CardOffered>> OPEN =
      StateKey.of("offer", Form.of(Codec.of(CardOffered.class)).optional());

  /** Declares the rule. */
  public CardTrades() {
    super("card-trades", "Development cards can be sold to other players.");
  }

  @Override
  public void equip(Equipment box) {
    box.conflictsWith("cities-and-knights"); // It has no development cards.
  }

  @Override
  public void define(Rules rules) {
    checkArgument(rules.options().playerTrades(), "card-trades needs trading between players");
    rules.counter(OFFERS);
    rules.publicState(OPEN, Optional.empty());
    rules.event(CardOffered.class).changes(OPEN, (none, offer) -> Optional.of(offer));
    rules.event(CardOfferClosed.class).changes(OPEN, (offer, closed) -> Optional.empty());
    // Samples deal the hidden cards so that this holds.
    rules.invariant(
        "the seller holds the card on offer",
        game -> game.state(OPEN).stream().allMatch(it -> holds(game, it.seller(), it.card())));
    rules
        .action(Codec.of(Sell.class).withKeyword("buyer", "to").withKeyword("price", "for"))
        .listed()
        .during(Phase.MAIN)
        .needs(Turn.Right.PLAYER_TRADE)
        .costs(OFFERS, (game, player) -> 1)
        .require(
            NO_SUCH_CARD,
            (game, it) -> holds(game, it.player(), it.card()),
            Wording.of("card-trades/no-such-card", "you hold no such card"))
        .require(
            WRONG_PARTNER,
            (game, it) -> !it.buyer().equals(it.player()),
            Wording.of("card-trades/wrong-buyer", "the buyer is an opponent"))
        .require(
            WRONG_CARDS,
            (game, it) -> !it.price().isEmpty(),
            Wording.of("card-trades/no-price", "a card has a price"))
        .does(
            (table, it) -> {
              table.emit(new CardOffered(it.player(), it.card(), it.price()));
              table.schedule(HAGGLE, it.buyer());
            });
    rules.step(HAGGLE);
    rules
        .action(Deal.class)
        .answers(HAGGLE)
        .require(
            NOT_ENOUGH_CARDS,
            (game, it) ->
                game.state(OPEN).stream()
                    .anyMatch(offer -> game.hand(it.player()).contains(offer.price())),
            Wording.of("card-trades/price-not-held", "you do not hold the price"))
        .does(
            (table, it) -> {
              CardOffered offer = table.state(OPEN).orElseThrow();
              table.emit(new CardOfferClosed());
              table.move(Pile.hand(it.player()), Pile.hand(offer.seller()), offer.price());
              table.pass(offer.seller(), it.player(), offer.card());
            });
    // With 'declines', a buyer who cannot pay would be skipped, and everybody would learn why.
    rules
        .action(NoDeal.class)
        .answers(HAGGLE)
        .does((table, it) -> table.emit(new CardOfferClosed()));
    rules
        .help()
        .action(
            Sell.class, "Sell a card", "Show a development card, and name a buyer and a price.");
    rules.help().phase(HAGGLE.phase(), "Will you buy the card?", "The log names it and its price.");
  }

  private static boolean holds(Game game, Player player, DevelopmentCard card) {
    return game.developmentCards(player).contains(card);
  }
}
