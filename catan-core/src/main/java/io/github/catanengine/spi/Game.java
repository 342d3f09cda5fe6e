package io.github.catanengine.spi;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import java.util.List;

/** A whole game, secrets included, to read. Only this library implements it. */
public interface Game extends PublicGame {
  /** Returns a player's resource cards. */
  Cards hand(Player player);

  /** Returns how many cards of one kind a player holds. */
  int count(Player player, Resource resource);

  /** Returns a player's unplayed development cards, kind by kind. */
  List<DevelopmentCard> developmentCards(Player player);

  /** Returns the cards in the development deck, kind by kind. The deck has no order. */
  List<DevelopmentCard> deck();

  /**
   * Returns whether a player may play a development card now, as far as the rules common to all of
   * them go: on turn, before or after the roll, one a turn, and not one just bought.
   */
  boolean canPlay(Player player, DevelopmentCard card);

  /** Returns a player's score, hidden points included. */
  int points(Player player);
}
