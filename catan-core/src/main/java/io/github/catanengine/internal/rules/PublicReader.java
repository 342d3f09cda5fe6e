package io.github.catanengine.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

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
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Shelf;
import io.github.catanengine.internal.state.Agenda;
import io.github.catanengine.internal.state.Dice;
import io.github.catanengine.internal.state.Pending;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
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
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Production;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Survey;
import io.github.catanengine.spi.Variant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What everybody can see of a packed state, in the words of the public API. */
class PublicReader implements PublicGame {
  final State s;

  PublicReader(State state) {
    this.s = state;
  }

  private Ruleset rules() {
    return s.rules();
  }

  final Box box() {
    return s.rules().box;
  }

  final int owner(Player player) {
    return rules().ownerOf(player);
  }

  final int seat(Player player) {
    return rules().seatOf(player);
  }

  @Override
  public List<Player> players() {
    return rules().players();
  }

  @Override
  public Player player(String name) {
    return rules().roster.owners().named(name);
  }

  @Override
  public List<Player> playersFrom(Player first) {
    return rules().roster.clockwiseFrom(seat(first));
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
    return s.layout().board;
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
    return Seats.player(rules(), s.winner());
  }

  @Override
  public Hex robber() {
    return isRobberOnBoard() ? rules().places.hex(s.robber()) : rules().board.offBoard();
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
    return s.pieces().left(owner(player), box().pieces.indexOf(piece));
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
    return s.pieces().roadLength(owner(player));
  }

  @Override
  public Optional<Player> holder(Award award) {
    return Seats.player(rules(), s.pieces().holder(rules().hooks.awards.indexOf(award)));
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
    int seat = owner(player);
    int kind = box().pieces.indexOf(piece);
    int number = piece.site().isInstance(place) ? rules().places.find(place) : -1;
    return number >= 0 && Placement.allows(s, seat, kind, number);
  }

  @Override
  public <S> S state(StateKey<S> key) {
    return rules().hooks.state(key).in(s.variantStates());
  }

  @Override
  public List<Player> neutrals() {
    return rules().roster.neutrals();
  }

  @Override
  public List<Player> winners() {
    return Seats.players(rules(), s.winners(), s.current());
  }

  @Override
  public boolean hasResigned(Player player) {
    return s.hasResigned(owner(player));
  }

  @Override
  public boolean isRobberOnBoard() {
    return s.robber() < rules().places.hexes;
  }

  @Override
  public Places<Hex> robberLand() {
    return s.layout().robberLand();
  }

  @Override
  public boolean isSpared(Player player) {
    return Robber.isSpared(s, seat(player));
  }

  @Override
  public boolean allows(Turn.Right right) {
    return Turns.allows(s, right);
  }

  @Override
  public Optional<Round> setupRound() {
    return s.draftNumber() == 0 ? Optional.empty() : Optional.of(SetUp.round(s, s.draftNumber()));
  }

  @Override
  public List<Task> agenda() {
    return Agenda.entries(s.agenda()).stream()
        .filter(entry -> !entry.isInterruption())
        .map(entry -> entry.describe(s))
        .toList();
  }

  @Override
  public Optional<Task> task() {
    return Optional.ofNullable(
            s.taskInHand() != null
                ? s.taskInHand()
                : Agenda.find(s.agenda(), entry -> !entry.isInterruption()))
        .map(entry -> entry.describe(s));
  }

  @Override
  public Production production() {
    return new ProductionReader(s, Pending.produced(s), Pending.paid(s));
  }

  @Override
  public Survey survey() {
    return new Surveyor(s);
  }

  @Override
  public List<Counter> counters() {
    return rules().hooks.shelf.counters.all();
  }

  @Override
  public int count(Counter counter, Player player) {
    return s.counter(rules().hooks.shelf.counter(counter, /* shared= */ false), seat(player));
  }

  @Override
  public int count(Counter counter) {
    return s.counter(rules().hooks.shelf.counter(counter, /* shared= */ true), Shelf.TABLE);
  }

  @Override
  public List<Marker> markers() {
    return rules().hooks.shelf.markers.all();
  }

  @Override
  public List<Place> marked(Marker marker) {
    return List.copyOf(new Surveyor(s).marked(marker));
  }

  @Override
  public boolean isMarked(Marker marker, Place place) {
    Shelf shelf = rules().hooks.shelf;
    int set = shelf.setOf(shelf.markers.indexOf(marker));
    int number = rules().places.find(place);
    return number >= 0 && s.isShelved(set, number);
  }

  @Override
  public Resource resource(Outcome card) {
    for (Resource kind : resources()) {
      if (kind.outcome().equals(card)) {
        return kind;
      }
    }
    throw new IllegalArgumentException("this game has no such resource: " + card);
  }

  @Override
  public String describe(Event event) {
    return Narration.of(rules().hooks.events.find(event), event);
  }

  @Override
  public String describe(Action action) {
    return Narration.of(rules().catalogue.verb(action), action);
  }

  @Override
  public Sentence sentence(Event event) {
    return Wordings.sentence(rules().hooks.events.find(event), event);
  }
}
