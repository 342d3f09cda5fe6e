package io.github.catanengine.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.Dice;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Variant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A packed state, read in the words of the public API. */
public class GameReader implements Game {
  final State s;

  GameReader(State state) {
    this.s = state;
  }

  public static Game of(State state) {
    return state.reader(GameReader::new);
  }

  /** Passes a player's number through the variants' hooks. */
  static int adjust(State s, int seat, int usual, Hook.Amount[] hooks) {
    int amount = usual;
    for (Hook.Amount hook : hooks) {
      amount = hook.of(of(s), s.player(seat), amount);
    }
    return amount;
  }

  private Ruleset rules() {
    return s.rules();
  }

  private Box box() {
    return s.rules().box;
  }

  final int seat(Player player) {
    return rules().seatOf(player);
  }

  private Optional<Player> playerAt(int seat) {
    return seat == Seats.NOBODY ? Optional.empty() : Optional.of(s.player(seat));
  }

  @Override
  public List<Player> players() {
    return rules().players();
  }

  @Override
  public Player player(String name) {
    return rules().roster.players().named(name);
  }

  @Override
  public List<Player> playersFrom(Player first) {
    return Seats.players(rules(), Seats.all(rules().seats), seat(first));
  }

  @Override
  public Options options() {
    return rules().options;
  }

  @Override
  public List<Variant> variants() {
    return rules().variants;
  }

  @Override
  public Board board() {
    return rules().board;
  }

  @Override
  public List<Resource> resources() {
    return box().resources.all();
  }

  @Override
  public List<DevelopmentCard> developmentCardKinds() {
    return box().developmentCards.all();
  }

  @Override
  public List<Piece> pieceKinds() {
    return box().pieces.all();
  }

  @Override
  public List<Award> awards() {
    return rules().hooks.awards.all();
  }

  @Override
  public int version() {
    return s.version();
  }

  @Override
  public Phase phase() {
    return rules().hooks.phases.get(s.phase());
  }

  @Override
  public List<Player> awaited() {
    return Seats.players(rules(), s.awaited(), s.actor());
  }

  @Override
  public Player currentPlayer() {
    return s.player(s.current());
  }

  @Override
  public Turn turn() {
    return TurnChanges.turn(s);
  }

  @Override
  public Player roller() {
    return s.player(s.roller());
  }

  @Override
  public int turnNumber() {
    return s.turnNumber();
  }

  @Override
  public int round() {
    return (s.turnNumber() + rules().seats - 1) / rules().seats;
  }

  @Override
  public Optional<Outcome> lastRoll() {
    return s.lastRoll() == State.NONE ? Optional.empty() : Optional.of(Dice.outcome(s.lastRoll()));
  }

  @Override
  public Optional<Player> winner() {
    return playerAt(s.winner());
  }

  @Override
  public Hex robber() {
    return rules().places.hex(s.robber());
  }

  @Override
  public List<PlacedPiece> pieces() {
    return IntStream.range(0, rules().places.size())
        .filter(place -> !s.pieces().isFree(place))
        .mapToObj(place -> s.pieces().describe(rules(), place))
        .collect(toImmutableList());
  }

  @Override
  public Optional<PlacedPiece> pieceAt(Place place) {
    int number = rules().places.find(place);
    return number < 0 || s.pieces().isFree(number)
        ? Optional.empty()
        : Optional.of(s.pieces().describe(rules(), number));
  }

  @Override
  public List<Player> playersOn(Hex hex) {
    return Seats.players(rules(), s.estates().seatsOn(rules().places.hexNumber(hex)), 0);
  }

  @Override
  public int piecesLeft(Player player, Piece piece) {
    return s.pieces().left(seat(player), box().pieces.indexOf(piece));
  }

  @Override
  public Optional<Corner> setupSettlement() {
    return s.draftCorner() == State.NONE
        ? Optional.empty()
        : Optional.of(rules().places.corner(s.draftCorner()));
  }

  @Override
  public int freeRoads() {
    return s.freeRoads();
  }

  @Override
  public int roadLength(Player player) {
    return s.pieces().roadLength(seat(player));
  }

  @Override
  public Optional<Player> holder(Award award) {
    return playerAt(s.pieces().holder(rules().hooks.awards.indexOf(award)));
  }

  @Override
  public int visiblePoints(Player player) {
    return Scoring.visiblePoints(s, seat(player));
  }

  @Override
  public int winningScore(Player player) {
    return Scoring.target(s, seat(player));
  }

  @Override
  public Cards bank() {
    return box().unpack(s.bank());
  }

  @Override
  public Cards cardsIn(Pile pile) {
    checkArgument(pile.owner().isEmpty(), "a hand is not an open pile");
    return box().unpack(s.cardsAt(s.slotOf(pile)));
  }

  @Override
  public int handSize(Player player) {
    return s.handSize(seat(player));
  }

  @Override
  public int discardLimit(Player player) {
    return Sevens.limit(s, seat(player));
  }

  @Override
  public int discardsOwed(Player player) {
    return s.discardsOwed(seat(player));
  }

  @Override
  public int deckSize() {
    return box().deckLanes.size(s.deck());
  }

  @Override
  public int developmentCardCount(Player player) {
    return box().deckLanes.size(s.development(seat(player)));
  }

  @Override
  public int played(Player player, DevelopmentCard card) {
    return box().deckLanes.count(s.played(seat(player)), box().developmentCards.indexOf(card));
  }

  @Override
  public Cards cost(Player player, Piece piece) {
    return box().unpack(Costs.ofPiece(s, seat(player), box().pieces.indexOf(piece)));
  }

  @Override
  public Cards developmentCardCost(Player player) {
    return box().unpack(Costs.ofDevelopmentCard(s, seat(player)));
  }

  @Override
  public int tradeRate(Player player, Resource given) {
    return BankTrading.rate(s, seat(player), box().resources.indexOf(given));
  }

  @Override
  public List<OpenOffer> offers() {
    return s.offers();
  }

  @Override
  public boolean canPlace(Player player, Piece piece, Place place) {
    int seat = seat(player);
    int kind = box().pieces.indexOf(piece);
    int number = piece.site().isInstance(place) ? rules().places.find(place) : -1;
    return number >= 0 && Placement.allows(s, seat, kind, number);
  }

  @Override
  public <S> S state(StateKey<S> key) {
    return rules().hooks.state(key).in(s.variantStates());
  }

  @Override
  public Cards hand(Player player) {
    return box().unpack(s.hand(seat(player)));
  }

  @Override
  public int count(Player player, Resource resource) {
    return box().cardLanes.count(s.hand(seat(player)), box().resources.indexOf(resource));
  }

  @Override
  public List<DevelopmentCard> developmentCards(Player player) {
    return box().unpackDeck(s.development(seat(player)));
  }

  @Override
  public List<DevelopmentCard> deck() {
    return box().unpackDeck(s.deck());
  }

  @Override
  public boolean canPlay(Player player, DevelopmentCard card) {
    return Development.checkPlay(s, seat(player), box().developmentCards.indexOf(card)) == null;
  }

  @Override
  public int points(Player player) {
    return Scoring.points(s, seat(player));
  }
}
