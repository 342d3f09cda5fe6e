package io.github.catanengine.spi;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Layer;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Task;
import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;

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

  /** Moves cards between hands by their owner's or taker's choice, unseen by the others. */
  void pass(Player from, Player to, Cards cards);

  /**
   * Does as {@link #pass(Player, Player, Cards)}, where everybody knows that the cards are of some
   * kinds.
   */
  void pass(Player from, Player to, Cards cards, List<Resource> among);

  /** Lets everybody know that a player holds no card of some kinds, which must be so. */
  void showLack(Player player, List<Resource> kinds);

  /**
   * Moves an unplayed development card between hands, unseen by the others. To the player on turn
   * it counts as bought in this turn.
   */
  void pass(Player from, Player to, DevelopmentCard card);

  /** Gives a player cards from the bank as part of the {@link #production} in progress. */
  void produce(Player player, Cards cards);

  /**
   * Has the hexes with a number produce, by all rules and with all steps that follow production. It
   * happens once this effect is over: as part of the roll's own production, unless a step has
   * already followed that.
   */
  void produce(int number);

  /**
   * Sets the dice of the turn's roll, which must be due, in place of a throw. The game goes on. To
   * take every roll from elsewhere, call this in the answer to a step before {@link Step#DICE}.
   */
  void chooseDice(Outcome dice);

  /** Puts a regular turn back before its roll. */
  void rollAgain();

  /**
   * Carries out an action at another price by the rules in force, as part of this effect.
   *
   * @throws IllegalArgumentException unless the rules {@linkplain #allowsAt allow it}, or if it
   *     leaves something to chance
   */
  void performAt(Action action, Cards price);

  /** Swaps the piece on a place for another from its owner's supply. */
  void swapPiece(Place place, Piece piece);

  /** Adds pieces to a player's supply, or with a negative count takes some out of the game. */
  void addToSupply(Player player, Piece piece, int count);

  /** Adds to a player's counter, or with a negative amount takes from it. */
  void add(Counter counter, Player player, int amount);

  /** Adds to a shared counter, or with a negative amount takes from it. */
  void add(Counter counter, int amount);

  /** Puts a marker on a place, unless it is there. */
  void mark(Marker marker, Place place);

  /** Takes a marker off a place, if it is there. */
  void unmark(Marker marker, Place place);

  /** Takes the robber off the board. It counts as the robber's move if one is due. */
  void removeRobber();

  /**
   * Gives a hex another terrain and token. Land stays land, and a harbor stays on the coast.
   *
   * @param token a number, or nothing for a hex without one
   */
  void changeHex(Hex hex, Terrain terrain, OptionalInt token);

  /** Puts a harbor on a side of the coast, in place of any that is there. */
  void placeHarbor(Side side, Harbor harbor);

  /** Takes the harbor off a side. */
  void removeHarbor(Side side);

  /**
   * Turns things on the board face down. The rules still go by them. Views know only which lie face
   * down altogether, and samples shuffle them.
   */
  void turnDown(Layer layer, Collection<? extends Place> places);

  /** Turns things on the board face up. */
  void turnUp(Layer layer, Collection<? extends Place> places);

  /**
   * Makes steps due, in this order, ahead of all that is owed already: other steps, discards, the
   * robber and free roads.
   */
  void schedule(List<Task> tasks);

  /** Makes a step due from one player, as {@link #schedule(List)} does. */
  default void schedule(Step step, Player player) {
    schedule(List.of(Task.of(step, player)));
  }

  /** Makes a step due from some players, one after another, as {@link #schedule(List)} does. */
  default void schedule(Step step, List<Player> players) {
    schedule(players.stream().map(player -> Task.of(step, player)).toList());
  }

  /** Finishes for a player the first scheduled step of a kind that awaits them. */
  void finish(Step step, Player player);
}
