package io.github.catanengine;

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
import io.github.catanengine.internal.rules.GameReader;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.text.Words;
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
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Production;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Survey;
import io.github.catanengine.spi.Variant;
import java.util.List;
import java.util.Optional;

/** The questions that anybody may ask a state, a playout or a view. Only those extend it. */
public abstract class ReadablePublicGame implements PublicGame {
  ReadablePublicGame() {}

  abstract State packed();

  final Game reader() {
    return GameReader.of(packed());
  }

  @Override
  public List<Player> players() {
    return reader().players();
  }

  @Override
  public Player player(String name) {
    return reader().player(name);
  }

  @Override
  public List<Player> playersFrom(Player first) {
    return reader().playersFrom(first);
  }

  @Override
  public Options options() {
    return reader().options();
  }

  @Override
  public List<Variant> variants() {
    return reader().variants();
  }

  @Override
  public Board board() {
    return reader().board();
  }

  @Override
  public List<Resource> resources() {
    return reader().resources();
  }

  @Override
  public List<DevelopmentCard> developmentCardKinds() {
    return reader().developmentCardKinds();
  }

  @Override
  public List<Piece> pieceKinds() {
    return reader().pieceKinds();
  }

  @Override
  public List<Award> awards() {
    return reader().awards();
  }

  @Override
  public int version() {
    return reader().version();
  }

  @Override
  public Phase phase() {
    return reader().phase();
  }

  @Override
  public List<Player> awaited() {
    return reader().awaited();
  }

  @Override
  public Player currentPlayer() {
    return reader().currentPlayer();
  }

  @Override
  public Turn turn() {
    return reader().turn();
  }

  @Override
  public Player roller() {
    return reader().roller();
  }

  @Override
  public int turnNumber() {
    return packed().turnNumber();
  }

  @Override
  public int round() {
    return reader().round();
  }

  @Override
  public Optional<Outcome> lastRoll() {
    return reader().lastRoll();
  }

  @Override
  public Optional<Player> winner() {
    State s = packed();
    return s.isOver() ? Optional.of(s.player(s.winner())) : Optional.empty();
  }

  @Override
  public Hex robber() {
    return reader().robber();
  }

  @Override
  public List<PlacedPiece> pieces() {
    return reader().pieces();
  }

  @Override
  public Optional<PlacedPiece> pieceAt(Place place) {
    return reader().pieceAt(place);
  }

  @Override
  public List<Player> playersOn(Hex hex) {
    return reader().playersOn(hex);
  }

  @Override
  public int piecesLeft(Player player, Piece piece) {
    return reader().piecesLeft(player, piece);
  }

  @Override
  public Optional<Corner> setupSettlement() {
    return reader().setupSettlement();
  }

  @Override
  public int freeRoads() {
    return reader().freeRoads();
  }

  @Override
  public int roadLength(Player player) {
    return reader().roadLength(player);
  }

  @Override
  public Optional<Player> holder(Award award) {
    return reader().holder(award);
  }

  @Override
  public int visiblePoints(Player player) {
    return reader().visiblePoints(player);
  }

  @Override
  public int winningScore(Player player) {
    return reader().winningScore(player);
  }

  @Override
  public Cards bank() {
    return reader().bank();
  }

  @Override
  public Cards cardsIn(Pile pile) {
    return reader().cardsIn(pile);
  }

  @Override
  public int handSize(Player player) {
    return reader().handSize(player);
  }

  @Override
  public int discardLimit(Player player) {
    return reader().discardLimit(player);
  }

  @Override
  public int discardsOwed(Player player) {
    return reader().discardsOwed(player);
  }

  @Override
  public int deckSize() {
    return reader().deckSize();
  }

  @Override
  public int developmentCardCount(Player player) {
    return reader().developmentCardCount(player);
  }

  @Override
  public int played(Player player, DevelopmentCard card) {
    return reader().played(player, card);
  }

  @Override
  public Cards cost(Player player, Piece piece) {
    return reader().cost(player, piece);
  }

  @Override
  public Cards developmentCardCost(Player player) {
    return reader().developmentCardCost(player);
  }

  @Override
  public int tradeRate(Player player, Resource given) {
    return reader().tradeRate(player, given);
  }

  @Override
  public List<OpenOffer> offers() {
    return reader().offers();
  }

  @Override
  public boolean canPlace(Player player, Piece piece, Place place) {
    return reader().canPlace(player, piece, place);
  }

  @Override
  public <S> S state(StateKey<S> key) {
    return reader().state(key);
  }

  @Override
  public List<Player> neutrals() {
    return reader().neutrals();
  }

  @Override
  public List<Player> winners() {
    return reader().winners();
  }

  @Override
  public boolean hasResigned(Player player) {
    return reader().hasResigned(player);
  }

  @Override
  public boolean isRobberOnBoard() {
    return reader().isRobberOnBoard();
  }

  @Override
  public Places<Hex> robberLand() {
    return reader().robberLand();
  }

  @Override
  public boolean isSpared(Player player) {
    return reader().isSpared(player);
  }

  @Override
  public boolean allows(Turn.Right right) {
    return reader().allows(right);
  }

  @Override
  public Optional<Round> setupRound() {
    return reader().setupRound();
  }

  @Override
  public List<Task> agenda() {
    return reader().agenda();
  }

  @Override
  public Optional<Task> task() {
    return reader().task();
  }

  @Override
  public Production production() {
    return reader().production();
  }

  @Override
  public Survey survey() {
    return reader().survey();
  }

  @Override
  public List<Counter> counters() {
    return reader().counters();
  }

  @Override
  public int count(Counter counter, Player player) {
    return reader().count(counter, player);
  }

  @Override
  public int count(Counter counter) {
    return reader().count(counter);
  }

  @Override
  public List<Marker> markers() {
    return reader().markers();
  }

  @Override
  public List<Place> marked(Marker marker) {
    return reader().marked(marker);
  }

  @Override
  public boolean isMarked(Marker marker, Place place) {
    return reader().isMarked(marker, place);
  }

  @Override
  public Resource resource(Outcome card) {
    return reader().resource(card);
  }

  @Override
  public String describe(Event event) {
    return reader().describe(event);
  }

  @Override
  public String describe(Action action) {
    return reader().describe(action);
  }

  @Override
  public Sentence sentence(Event event) {
    return reader().sentence(event);
  }

  /** Returns what to call a player or a neutral, as {@link GameConfig#displayName} does. */
  public String displayName(Player player) {
    return packed().rules().roster.displayName(player);
  }

  /** Sums up the game in one line that tells no secret. */
  @Override
  public String toString() {
    return "%s[version %s, turn %s, %s, awaiting %s]"
        .formatted(
            getClass().getSimpleName(), version(), turnNumber(), phase(), Words.list(awaited()));
  }
}
