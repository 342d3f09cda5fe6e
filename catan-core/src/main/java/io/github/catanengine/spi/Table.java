package io.github.catanengine.spi;

import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Player;
import java.util.Collection;

/**
 * The game in the middle of an action, as a variant's effects and reactions change it. Only this
 * library implements it.
 *
 * <p>Each operation is an event, takes effect at once, and checks that the game stays sound: it
 * throws IllegalArgumentException rather than move cards that are not there or stack two pieces.
 * Whether the <em>rules</em> allow it is for the variant to decide. Once the action is over, every
 * operation throws IllegalStateException.
 */
public interface Table extends Game {
  /** Moves cards in plain sight. */
  void move(Pile from, Pile to, Cards cards);

  /** Gives a player cards from the bank. */
  void give(Player player, Cards cards);

  /**
   * Makes the player on turn pay the bank for a purchase. With separate phases, that ends trading.
   */
  void payForPurchase(Cards cost);

  /** Moves one card between hands, unseen by the others. Pick it with {@link Cards#odds}. */
  void steal(Player thief, Player victim, Resource card);

  /** Gives a player a card from the development deck, unseen by the others. */
  void draw(Player player, DevelopmentCard card);

  /** Spends a development card of the player on turn, as their one card of the turn. */
  void play(DevelopmentCard card);

  /** Puts a piece from a player's supply on a free place, or a city on their settlement. */
  void place(Player player, Piece piece, Place place);

  /** Moves the piece on one place to a free place of the same kind. */
  void movePiece(Place from, Place to);

  /** Returns the piece on a place to its owner's supply. */
  void removePiece(Place place);

  /** Puts the robber on a hex, robbing nobody. It counts as the robber's move if one is due. */
  void moveRobber(Hex hex);

  /** Makes the player on turn move the robber, as after a knight. */
  void activateRobber();

  /**
   * Sets how many cards a player must discard before the turn goes on, up to all that they hold.
   */
  void requireDiscard(Player player, int count);

  /** Sets how many free roads, up to 99, the player on turn must place before going on. */
  void setFreeRoads(int count);

  /**
   * Holds up the game in one of the variant's phases until {@link #resume}: only actions of that
   * phase are legal. Calling it again for the same phase changes who is awaited. Of several
   * interruptions the latest goes first.
   *
   * @param awaited at least one player; they are listed clockwise from the player on turn
   */
  void interrupt(Phase phase, Collection<Player> awaited);

  /** Ends an interruption. */
  void resume(Phase phase);

  /** Ends the turn, once nothing is owed in it. Not possible during the set-up. */
  void endTurn();

  /** Announces one of the variant's events and folds it into the variant's state. */
  void emit(Event event);
}
