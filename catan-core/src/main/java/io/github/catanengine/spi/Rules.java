package io.github.catanengine.spi;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Round;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Step;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * The rules of one game, as {@link Variant#define} changes them. Usable during that call only. Only
 * this library implements it, and later releases may add methods.
 *
 * <p>Names of verbs, phases, piles and awards are shared by all variants of a game. A name that is
 * already taken is a conflict, reported when the game is configured.
 */
public interface Rules {
  /**
   * Returns the players, in seating order. {@linkplain Variant#isShareable Shareable} rules that
   * are defined without asking for them serve games with any names.
   *
   * @throws IllegalStateException if such rules first ask once they are defined: a hook asks the
   *     game that it is given
   */
  List<Player> players();

  /** Returns the options. */
  Options options();

  /**
   * Returns the board as the game starts. Rules that are defined without asking for it may serve
   * many games of a configuration, which then start faster.
   *
   * @throws IllegalStateException once the rules are defined: a hook asks the game that it is given
   */
  Board board();

  /** Returns every kind of resource card in the game, commodities included. */
  List<Resource> resources();

  /** Returns every kind of piece in the game. */
  List<Piece> pieceKinds();

  /** Changes what a kind of piece costs. An added kind costs nothing until this says otherwise. */
  void cost(Piece piece, Hook.Cost cost);

  /** Changes what a development card costs. */
  void developmentCardCost(Hook.Cost cost);

  /** Changes the rates of bank trades. */
  void tradeRate(Hook.TradeRate rate);

  /**
   * Lets a player give some kinds at 2:1, as a harbor does, before any {@link #tradeRate}. It is
   * asked once for a whole legal list, and so is the faster of the two.
   */
  void twoForOne(Hook.Goods goods);

  /** Changes the score with which a player wins. */
  void winningScore(Hook.Amount score);

  /** Changes how many cards a player may hold on a 7 without discarding. */
  void discardLimit(Hook.Amount limit);

  /** Adds points that everybody can see. */
  void points(Hook.Count points);

  /**
   * Adds points that only their owner can see until the game ends. If they come from {@linkplain
   * #secretState secret state}, react to {@code GameWon} with an event that lays them open, so that
   * views can count them.
   */
  void hiddenPoints(Hook.Count points);

  /** Adds an award. Its measure is taken after every action. */
  void award(Award award, Hook.Count measure);

  /**
   * Adds an award whose measure depends only on the pieces on the board. It is taken only when they
   * change, which is much faster.
   */
  void pieceAward(Award award, Hook.Count measure);

  /** Takes an award out of the game. */
  void removeAward(Award award);

  /**
   * Changes what buildings claim from some hexes on a roll. A hex under the robber is not asked,
   * and neither are the starting cards.
   */
  void production(Collection<Hex> hexes, Hook.Yield claim);

  /** Changes the odds of production rolls. The roll for who starts keeps its own. */
  void rollOdds(Hook.RollOdds odds);

  /** Says that the variant looks at the single dice, so a record cannot give a roll as a sum. */
  void readsSingleDice();

  /** Changes which turn follows one that ends. */
  void nextTurn(Hook.NextTurn next);

  /** Changes where the robber may go. */
  void robberHexes(Hook.RobberHexes hexes);

  /** Changes whom the robber finds on a hex. */
  void robberVictims(Hook.RobberVictims victims);

  /** Parts trails where a test fails. Without one, all of a player's route pieces join. */
  void routeJoin(Hook.RouteJoin join);

  /**
   * Lifts one placement rule for a kind of piece, on some places, whenever a test holds.
   *
   * @param rule {@code DISTANCE_RULE}, {@code NOT_CONNECTED} or {@code NOT_ON_LAND}
   */
  void waive(
      Refusal.Code rule,
      Piece piece,
      Collection<? extends Place> places,
      BiPredicate<Game, PlacedPiece> when);

  /**
   * Adds a placement rule for a kind of piece on some places. It also binds the set-up, free roads
   * and {@linkplain Game#canPlace other variants' actions}, and positions must respect it.
   */
  void require(Piece piece, Collection<? extends Place> places, Requirement<PlacedPiece> rule);

  /**
   * Adds a condition to every action of a type, from the base game or from a variant. One that
   * never holds switches the action off. A robber move or free road that is left no choice is
   * skipped.
   */
  <A extends Action> void require(Class<A> type, Requirement<A> rule);

  /**
   * Reacts to every event of a type. Reactions run once the action's own changes are made, event by
   * event, and before the game looks for a winner or moves on. Their own events get reactions too.
   */
  <E extends Event> void on(Class<E> type, BiConsumer<Table, E> reaction);

  /**
   * Reacts, as {@link #on} does, to each production roll of a hex's number, with or without the
   * robber there. A {@linkplain StepRule#onlyForNumbersOf step} also follows other production.
   */
  void onNumberOf(Hex hex, BiConsumer<Table, DiceRolled> reaction);

  /**
   * Adds an action. The codec's name is its verb, its first field is the player, and the rest are
   * the words that follow the verb in a record.
   */
  <A extends Action> ActionRule<A> action(Codec<A> codec);

  /** Adds state that everybody can see. */
  <S> void publicState(StateKey<S> key, S initial);

  /** Adds state with secrets, which views redact and samples invent anew. */
  <S> void secretState(
      StateKey<S> key, S initial, Hook.Redactor<S> redactor, Hook.Sampler<S> sampler);

  /**
   * Adds an event that everybody sees in full. Several variants may add one and the same codec,
   * each with folds of its own.
   */
  @CanIgnoreReturnValue
  <E extends Event> EventRule<E> publicEvent(Codec<E> codec);

  /** Adds an event with secrets. Everybody learns that it happened. */
  @CanIgnoreReturnValue
  <E extends Event> EventRule<E> secretEvent(Codec<E> codec, Hook.Redactor<E> redactor);

  /**
   * Adds an {@linkplain Pile#named open pile}, empty at first, for cards outside hands and bank.
   */
  void pile(Pile pile);

  /** Paints on the board, below tokens and pieces. */
  void marks(Hook.Drawing drawing);

  /** Says how terrains, cards, pieces and markers look, and what else pictures and apps show. */
  void artwork(Hook.Artist artist);

  /** Returns the game's variants, in the order in which they compose. */
  List<Variant> variants();

  /** Returns the {@linkplain Equipment#addNeutral neutral} players. */
  List<Player> neutrals();

  /** Returns some of the board's places as a set that hooks can keep, and combine with a game's. */
  <P extends Place> Places<P> places(Collection<P> places);

  /**
   * Adds an action with a {@linkplain Codec#of(Class) derived codec}. It is {@linkplain
   * ActionRule#listed() listed by its fields} if they allow that.
   */
  <A extends Action> ActionRule<A> action(Class<A> type);

  /**
   * Adds an action that this game lacks, though the variant has it under other settings. Records
   * read it, with any outcome, and it is always refused with a reason.
   */
  <A extends Action> void absentAction(Codec<A> codec, Sentence reason);

  /**
   * Adds an event that everybody sees in full, with a {@linkplain Codec#of(Class) derived codec}.
   */
  @CanIgnoreReturnValue
  <E extends Event> EventRule<E> event(Class<E> type);

  /**
   * Lifts a condition from every action of a type, whenever a test holds. The condition is named by
   * the code with which it refuses, and may be the base game's or any variant's.
   *
   * <p>What an action cannot be carried out without stays: a free place, a card to play, a card in
   * the bank. A player who lacks cards pays what they have of the price, and one who lacks a piece
   * is given it. Buying, trading and variants' actions can be freed of the turn and the phase, but
   * only before the roll and in the main phase.
   */
  <A extends Action> void waive(Refusal.Code rule, Class<A> type, BiPredicate<Game, A> when);

  /**
   * Lifts a condition from playing development cards, the base game's and those of variants that
   * ask {@link Game#canPlay}, whenever a test holds for the kind of card.
   *
   * @param rule {@code CARD_TOO_NEW} or {@code CARD_ALREADY_PLAYED}
   */
  void waiveForCards(Refusal.Code rule, BiPredicate<Game, DevelopmentCard> when);

  /** Replaces the effect of every action of a type, from the base game or from a variant. */
  <A extends Action> void replace(Class<A> type, Hook.Replacement<A> replacement);

  /** Adds a step, or amends one that the base game or another variant has. */
  StepRule step(Step step);

  /** Adds a step of that name. */
  default StepRule step(String name) {
    return step(Step.named(name));
  }

  /** Adds a step after each production, with the variant's name. */
  void afterProduction(BiConsumer<Table, Production> effect);

  /** Changes the rounds of the set-up, of which there may be 1 to 8. */
  void setUp(UnaryOperator<List<Round>> rounds);

  /** Adds a counter of each player's, with its {@linkplain Notation#counter lines} in records. */
  Counter counter(String name);

  /** Adds a counter, and returns it. It has no lines in records but by {@link Notation#counter}. */
  @CanIgnoreReturnValue
  Counter counter(Counter counter);

  /** Adds a kind of marker, and returns it. */
  @CanIgnoreReturnValue
  Marker marker(Marker marker);

  /**
   * Changes what a kind of building takes from a terrain on a roll, before any {@link #production}.
   */
  void yields(Piece building, Terrain terrain, Cards cards);

  /** Adds to the score with which everybody wins, before any {@link #winningScore}. */
  void addToWinningScore(int points);

  /**
   * Changes who has won. It is asked between any two steps once the set-up is over, so a game can
   * end off turn, without a score, or with several winners.
   */
  void winners(Hook.Winners winners);

  /**
   * Says when a player has lost for good what the variant asks of a winner besides the score. The
   * game goes on. If such a player has the score when it reaches the checker's cap, it is reported
   * apart from the games that should have ended.
   */
  void deadEnd(BiPredicate<Game, Player> reached);

  /** Takes some hexes out of the {@linkplain Game#robberLand robber's land}. */
  void keepRobberOff(Collection<Hex> hexes);

  /**
   * Says that the variant's rules keep starting settlements off some corners, so that a board is
   * refused unless its other corners are enough for any set-up.
   */
  void noRoomOn(Collection<Corner> corners);

  /** Spares players from the robber, and from whatever else {@linkplain Game#isSpared asks}. */
  void spare(BiPredicate<Game, Player> spared);

  /** Lets a trail change between a kind of route piece and another only at its owner's building. */
  void joinOnlyAtBuildings(Piece route);

  /** Shows hands to other players, in views and in events. */
  void showHands(Hook.Sight sight);

  /** Adds to what views say that each player has. Counters are there already. */
  void holdings(Hook.Holdings holdings);

  /**
   * Adds a feature to what learning agents observe, under the name {@code VARIANT/NAME}. Counters,
   * markers, piles, bags, decks, steps and kinds of component are there already.
   *
   * @param axes its dimensions, or none for a single number
   */
  void feature(String name, List<Axis> axes, Hook.Observer observer);

  /**
   * States something that holds between any two actions. Positions and JSON that break it are
   * refused, samples are dealt again until it holds, and the checker tests it.
   *
   * @param fact the sentence that errors give
   */
  void invariant(String fact, Predicate<Game> holds);

  /**
   * Completes a position, once all its lines are carried out. The code throws
   * IllegalArgumentException to refuse it.
   */
  void onPosition(Consumer<Table> completion);

  /** Returns the variant's lines and words in records. */
  Notation notation();

  /** Returns what the variant tells its players. */
  Help help();
}
