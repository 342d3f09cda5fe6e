package io.github.catanengine.spi;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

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

  /** Returns the unplayed development cards that the player on turn bought in it, kind by kind. */
  List<DevelopmentCard> newDevelopmentCards(Player player);

  /** Returns why an action is not legal by the rules in force, or nothing if it is. */
  Optional<Refusal> check(Action action);

  /**
   * Returns whether the rules in force would let a player take an action at another price, whatever
   * the turn and the phase. It is a purchase, a card's play, a bank trade, a move of the robber or
   * a variant's action. One that has no price ignores this one, and a free one needs no right to
   * build.
   */
  boolean allowsAt(Action action, Cards price);

  /** Returns why the rules would not {@linkplain #allowsAt allow} an action at a price. */
  Optional<Refusal> checkAt(Action action, Cards price);

  /** Returns whether a player would have an answer to a step, were it due now. */
  boolean canAnswer(Step step, Player player);

  /** Returns where the rules in force would let the player on turn move the robber. */
  Places<Hex> robberHexes();

  /** Returns the opponents whom the robber would find on a hex, whether they hold cards or not. */
  List<Player> robberVictims(Hex hex);

  /**
   * Returns whom the player on turn may name as a victim, given who is found where they rob: each
   * opponent who is not spared and holds a card, and first nobody, where that is allowed.
   */
  List<Optional<Player>> victimsAmong(Collection<Player> found);
}
