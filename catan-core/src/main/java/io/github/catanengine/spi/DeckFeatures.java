package io.github.catanengine.spi;

import io.github.catanengine.model.Player;
import java.util.List;
import java.util.function.BiFunction;

/** What learning agents observe of a deck: its sizes, and the cards that the viewer is sure of. */
final class DeckFeatures {
  private DeckFeatures() {}

  static <T> void define(Rules rules, Deck<T> deck, DeckCards<T> cards) {
    Axis kinds = Axis.of(cards.names().values().asList());
    rules.feature(deck + "-size", List.of(), (game, cells) -> cells.add(deck.size(game)));
    rules.feature(
        deck + "-stock",
        List.of(kinds),
        (game, cells) -> deck.stock(game).forEach(card -> cells.add(1, cards.name(card))));
    rules.feature(
        deck + "-queue",
        List.of(kinds),
        (game, cells) ->
            deck.queue(game)
                .forEach(known -> known.ifPresent(card -> cells.add(1, cards.name(card)))));
    rules.feature(
        deck + "-hand-size",
        List.of(Axis.PLAYER),
        (game, cells) ->
            game.players().forEach(player -> cells.add(deck.handSize(game, player), player)));
    rules.feature(deck + "-hand", List.of(Axis.PLAYER, kinds), held(cards, deck::hand));
    rules.feature(deck + "-face-up", List.of(Axis.PLAYER, kinds), held(cards, deck::faceUp));
  }

  private static <T> Hook.Observer held(
      DeckCards<T> cards, BiFunction<PublicGame, Player, List<T>> part) {
    return (game, cells) -> {
      for (Player player : game.players()) {
        part.apply(game, player).forEach(card -> cells.add(1, player, cards.name(card)));
      }
    };
  }
}
