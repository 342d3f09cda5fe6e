package io.github.catanengine.spi;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Round;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Task;
import io.github.catanengine.model.Turn;
import java.util.List;
import java.util.Optional;

/**
 * What everybody at the table can see. Only this library implements it.
 *
 * <p>Methods throw IllegalArgumentException for a player, card, piece, pile, award or key that is
 * not in the game.
 */
public interface PublicGame {
  /** Returns the players, in seating order. */
  List<Player> players();

  /** Returns the player of that name, in any letter case. */
  Player player(String name);

  /** Returns all players clockwise, beginning with one of them. */
  List<Player> playersFrom(Player first);

  /** Returns the options. */
  Options options();

  /** Returns the variants, with every setting filled in, in the order in which they compose. */
  List<Variant> variants();

  /** Returns the board as it is now, which variants may change. */
  Board board();

  /** Returns every kind of resource card in the game, commodities included. */
  List<Resource> resources();

  /** Returns every kind of development card in the game. */
  List<DevelopmentCard> developmentCardKinds();

  /** Returns every kind of piece in the game. */
  List<Piece> pieceKinds();

  /** Returns the awards in the game. */
  List<Award> awards();

  /** Returns how many actions have been applied. */
  int version();

  /** Returns what the game is waiting for. */
  Phase phase();

  /**
   * Returns who may move the game on, which is nobody only after a win. Those who owe an answer to
   * an offer come before the player on turn.
   */
  List<Player> awaited();

  /** Returns the player on turn. During the set-up that is whoever rolls or places. */
  Player currentPlayer();

  /** Returns the turn in progress. */
  Turn turn();

  /** Returns who has or had the latest regular turn. During the draft that is the starter. */
  Player roller();

  /** Returns how many regular turns have begun: 0 during the set-up, 1 at a position. */
  int turnNumber();

  /** Returns the round, in which each player has one regular turn: 0 during the set-up, then 1. */
  int round();

  /** Returns the latest production roll, if there has been one. */
  Optional<Outcome> lastRoll();

  /** Returns the winner, once there is one. */
  Optional<Player> winner();

  /** Returns where the robber stands: a hex that the board does not have, while it is off it. */
  Hex robber();

  /** Returns the pieces on the board: on corners, then sides, then hexes, in the board's order. */
  List<PlacedPiece> pieces();

  /** Returns the piece on a place. A place off the board has none. */
  Optional<PlacedPiece> pieceAt(Place place);

  /** Returns who has a building on a hex of the board and has not resigned, in seating order. */
  List<Player> playersOn(Hex hex);

  /** Returns how many pieces of a kind are in a player's supply. */
  int piecesLeft(Player player, Piece piece);

  /** Returns the starting settlement that is waiting for its road, if one is. */
  Optional<Corner> setupSettlement();

  /** Returns how many free roads the player on turn has yet to place. */
  int freeRoads();

  /** Returns the length of a player's longest trail. */
  int roadLength(Player player);

  /** Returns who holds an award. */
  Optional<Player> holder(Award award);

  /** Returns a player's score without hidden points. After a win, none are hidden. */
  int visiblePoints(Player player);

  /** Returns the score with which a player wins. */
  int winningScore(Player player);

  /** Returns the cards in the bank. */
  Cards bank();

  /** Returns the cards in the bank or in an open pile. A hand is not open. */
  Cards cardsIn(Pile pile);

  /** Returns how many resource cards a player holds. */
  int handSize(Player player);

  /** Returns how many cards a player may hold on a 7 without discarding. */
  int discardLimit(Player player);

  /** Returns how many cards a player has yet to discard. */
  int discardsOwed(Player player);

  /** Returns how many cards are left in the development deck. */
  int deckSize();

  /** Returns how many unplayed development cards a player holds. */
  int developmentCardCount(Player player);

  /** Returns how many development cards of a kind a player has played. */
  int played(Player player, DevelopmentCard card);

  /** Returns what a piece costs a player now. */
  Cards cost(Player player, Piece piece);

  /** Returns what a development card costs a player now. */
  Cards developmentCardCost(Player player);

  /** Returns how many cards of a kind a player pays the bank for one. */
  int tradeRate(Player player, Resource given);

  /** Returns the open offers, by their makers' seats. */
  List<OpenOffer> offers();

  /**
   * Returns whether the placement rules let a player put a piece on a place, cost and turn aside.
   * An added piece needs a free place and one in the supply, and a building also land and distance.
   */
  boolean canPlace(Player player, Piece piece, Place place);

  /** Returns a variant's state. A view returns it redacted. */
  <S> S state(StateKey<S> key);

  /** Returns the players who own pieces but never act. They are not among the {@link #players}. */
  List<Player> neutrals();

  /**
   * Returns all who have won, clockwise from the player on turn. The first is the {@link #winner}.
   */
  List<Player> winners();

  /**
   * Returns whether a player has left the game. They stay among the {@link #players}, but are never
   * awaited and cannot win.
   */
  boolean hasResigned(Player player);

  /** Returns whether the robber stands on the board. */
  boolean isRobberOnBoard();

  /** Returns the hexes where the robber may ever stand: all land, unless variants keep it off. */
  Places<Hex> robberLand();

  /** Returns whether a variant spares a player from robbery by the player on turn. */
  boolean isSpared(Player player);

  /** Returns whether the turn has a right now. With separate phases, a purchase ends trading. */
  boolean allows(Turn.Right right);

  /** Returns the round of the set-up that is being placed, if one is. */
  Optional<Round> setupRound();

  /** Returns the variants' steps that are due, the next one first. */
  List<Task> agenda();

  /** Returns the step that the effect in progress answers or does, or else the next that is due. */
  Optional<Task> task();

  /** Returns the production in progress. */
  Production production();

  /** Returns the board as sets of places. */
  Survey survey();

  /** Returns the counters in the game. */
  List<Counter> counters();

  /** Returns a player's counter. */
  int count(Counter counter, Player player);

  /** Returns a shared counter. */
  int count(Counter counter);

  /** Returns the kinds of marker in the game. */
  List<Marker> markers();

  /** Returns the places that bear a marker, in the board's order. */
  List<Place> marked(Marker marker);

  /** Returns whether a place bears a marker. */
  boolean isMarked(Marker marker, Place place);

  /** Returns the kind of card that an outcome names. */
  Resource resource(Outcome card);

  /**
   * Returns an event in words: its {@code toString}, or if it has only a generated one, a sentence
   * derived from its codec.
   */
  String describe(Event event);

  /** Returns an action in words, as {@link #describe(Event)} does. */
  String describe(Action action);

  /**
   * Returns an event as a key and typed arguments. Unless the event is {@link
   * io.github.catanengine.model.Worded}, the key is its type as JSON names it, and the arguments
   * are its fields.
   */
  Sentence sentence(Event event);
}
