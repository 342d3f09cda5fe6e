package io.github.catanengine.internal.state;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.events.ActionApplied;
import io.github.catanengine.events.AwardChanged;
import io.github.catanengine.events.BankRanShort;
import io.github.catanengine.events.BankTraded;
import io.github.catanengine.events.CardStolen;
import io.github.catanengine.events.CardsDiscarded;
import io.github.catanengine.events.CardsMoved;
import io.github.catanengine.events.CityBuilt;
import io.github.catanengine.events.CostPaid;
import io.github.catanengine.events.DevelopmentCardDrawn;
import io.github.catanengine.events.DevelopmentCardPlayed;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.DiscardRequired;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.FreeRoadsChanged;
import io.github.catanengine.events.GameWon;
import io.github.catanengine.events.OfferAccepted;
import io.github.catanengine.events.OfferClosed;
import io.github.catanengine.events.OfferDeclined;
import io.github.catanengine.events.OfferMade;
import io.github.catanengine.events.OpeningRolled;
import io.github.catanengine.events.OpeningTied;
import io.github.catanengine.events.OutcomeDrawn;
import io.github.catanengine.events.PhaseChanged;
import io.github.catanengine.events.PieceMoved;
import io.github.catanengine.events.PiecePlaced;
import io.github.catanengine.events.PieceRemoved;
import io.github.catanengine.events.PlayersTraded;
import io.github.catanengine.events.PlentyTaken;
import io.github.catanengine.events.ProductionBlocked;
import io.github.catanengine.events.ResourceMonopolized;
import io.github.catanengine.events.ResourcesProduced;
import io.github.catanengine.events.RoadBuilt;
import io.github.catanengine.events.RoadLengthChanged;
import io.github.catanengine.events.RobberActivated;
import io.github.catanengine.events.RobberMoved;
import io.github.catanengine.events.RobberSkipped;
import io.github.catanengine.events.SettlementBuilt;
import io.github.catanengine.events.SetupTurnStarted;
import io.github.catanengine.events.StarterChosen;
import io.github.catanengine.events.StartingCardsTaken;
import io.github.catanengine.events.TurnEnded;
import io.github.catanengine.events.TurnInterrupted;
import io.github.catanengine.events.TurnResumed;
import io.github.catanengine.events.TurnStarted;
import io.github.catanengine.events.VictoryCardsRevealed;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Replays events as the operations that they record, consulting no rule and no dice. */
public final class Folding {
  private static final Map<Class<?>, BiConsumer<State, Event>> FOLDS = new HashMap<>();

  static {
    turns();
    cards();
    board();
    offers();
  }

  private Folding() {}

  /** Applies an event, or throws IllegalArgumentException if it cannot follow from the state. */
  public static void fold(State s, Event event) {
    FOLDS.getOrDefault(event.getClass(), TurnChanges::emit).accept(s, event);
  }

  private static <E extends Event> void on(Class<E> type, BiConsumer<State, E> fold) {
    FOLDS.put(type, (s, event) -> fold.accept(s, type.cast(event)));
  }

  private static void turns() {
    on(
        ActionApplied.class,
        (s, e) -> {
          checkArgument(e.version() == s.version + 1, "the game is at version %s", s.version);
          TurnChanges.countAction(s, seat(s, e.player()));
        });
    on(
        OutcomeDrawn.class,
        (s, e) -> {
          checkArgument(e.count() == s.outcomes + 1, "the game has had %s outcomes", s.outcomes);
          s.outcomes++;
        });
    on(
        PhaseChanged.class,
        (s, e) -> {
          int actor = e.awaited().isEmpty() ? s.current : seat(s, e.awaited().get(0));
          TurnChanges.await(
              s, s.rules.hooks.phases.indexOf(e.phase()), Seats.of(s.rules, e.awaited()), actor);
        });
    on(
        OpeningRolled.class,
        (s, e) -> TurnChanges.rollForStart(onTurn(s, e.player()), Dice.pairOf(e.dice())));
    on(
        OpeningTied.class,
        (s, e) -> {
          checkArgument(!e.players().isEmpty(), "nobody is tied");
          TurnChanges.tieForStart(s, Seats.of(s.rules, e.players()));
        });
    on(StarterChosen.class, (s, e) -> TurnChanges.chooseStarter(s, seat(s, e.player())));
    on(
        SetupTurnStarted.class,
        (s, e) -> {
          checkArgument(
              e.number() == s.draftNumber + 1, "the draft is at placement %s", s.draftNumber);
          TurnChanges.startSetupTurn(s, seat(s, e.player()), e.number());
        });
    on(TurnStarted.class, (s, e) -> TurnChanges.startTurn(s, e.turn()));
    on(DiceRolled.class, (s, e) -> TurnChanges.roll(onTurn(s, e.player()), Dice.pairOf(e.dice())));
    on(TurnEnded.class, (s, e) -> TurnChanges.endTurn(onTurn(s, e.player())));
    on(TurnInterrupted.class, (s, e) -> TurnChanges.interrupt(s, e.phase(), e.awaited()));
    on(TurnResumed.class, (s, e) -> TurnChanges.resume(s, e.phase()));
    on(GameWon.class, (s, e) -> TurnChanges.win(onTurn(s, e.player()), e.points()));
  }

  private static void cards() {
    for (Class<? extends Event> remark :
        List.of(ProductionBlocked.class, BankRanShort.class, VictoryCardsRevealed.class)) {
      on(remark, (s, e) -> {});
    }
    on(
        ResourcesProduced.class,
        (s, e) -> CardChanges.produce(s, seat(s, e.player()), inBank(s, e.cards())));
    on(
        StartingCardsTaken.class,
        (s, e) -> CardChanges.takeStartingCards(s, seat(s, e.player()), inBank(s, e.cards())));
    on(
        PlentyTaken.class,
        (s, e) -> CardChanges.takePlenty(s, seat(s, e.player()), inBank(s, e.cards())));
    on(
        CostPaid.class,
        (s, e) -> CardChanges.payCost(onTurn(s, e.player()), held(s, e.player(), e.cards())));
    on(
        DiscardRequired.class,
        (s, e) -> {
          int seat = seat(s, e.player());
          CardChanges.requireDiscard(s, seat, Guards.discards(s, seat, e.count()));
        });
    on(
        CardsDiscarded.class,
        (s, e) -> {
          int seat = seat(s, e.player());
          checkArgument(e.cards().size() <= s.discardsOwed(seat), "that is more than is owed");
          CardChanges.discard(s, seat, held(s, e.player(), e.cards()), e.cards().size());
        });
    on(
        CardStolen.class,
        (s, e) -> {
          int victim = seat(s, e.victim());
          CardChanges.steal(
              s, seat(s, e.thief()), victim, Guards.cardInHand(s, victim, shown(e.card())));
        });
    on(
        BankTraded.class,
        (s, e) ->
            CardChanges.tradeWithBank(
                s, seat(s, e.player()), held(s, e.player(), e.gave()), inBank(s, e.got())));
    on(
        PlayersTraded.class,
        (s, e) ->
            CardChanges.trade(
                s,
                seat(s, e.player()),
                seat(s, e.partner()),
                held(s, e.player(), e.gave()),
                held(s, e.partner(), e.got())));
    on(
        ResourceMonopolized.class,
        (s, e) -> {
          int victim = seat(s, e.victim());
          int kind = s.rules.box.resources.indexOf(e.resource());
          checkArgument(
              s.rules.box.cardLanes.count(s.hand(victim), kind) == e.count(),
              "the victim holds another number");
          CardChanges.monopolize(s, seat(s, e.player()), victim, kind);
        });
    on(CardsMoved.class, (s, e) -> CardChanges.move(s, e.from(), e.to(), e.cards()));
    on(
        DevelopmentCardDrawn.class,
        (s, e) ->
            CardChanges.drawDevelopmentCard(
                s, seat(s, e.player()), Guards.cardInDeck(s, shown(e.card()))));
    on(
        DevelopmentCardPlayed.class,
        (s, e) ->
            CardChanges.playDevelopmentCard(onTurn(s, e.player()), Guards.cardToPlay(s, e.card())));
  }

  private static void board() {
    on(RoadBuilt.class, (s, e) -> place(s, PlacedPiece.of(e.player(), Piece.ROAD, e.side())));
    on(
        SettlementBuilt.class,
        (s, e) -> place(s, PlacedPiece.of(e.player(), Piece.SETTLEMENT, e.corner())));
    on(CityBuilt.class, (s, e) -> place(s, PlacedPiece.of(e.player(), Piece.CITY, e.corner())));
    on(PiecePlaced.class, (s, e) -> place(s, e.piece()));
    on(PieceRemoved.class, (s, e) -> BoardChanges.remove(s, placeOf(s, e.piece())));
    on(
        PieceMoved.class,
        (s, e) -> {
          int from = placeOf(s, e.piece());
          BoardChanges.move(s, from, Guards.freePlace(s, s.pieces.kind(from), e.to()));
        });
    on(
        RoadLengthChanged.class,
        (s, e) -> {
          checkArgument(
              e.length() >= 0 && e.length() <= s.rules.places.sides, "no road is that long");
          BoardChanges.setRoadLength(s, seat(s, e.player()), e.length());
        });
    on(
        AwardChanged.class,
        (s, e) ->
            BoardChanges.setHolder(
                s,
                s.rules.hooks.awards.indexOf(e.award()),
                e.holder().map(s.rules::seatOf).orElse(Seats.NOBODY)));
    on(RobberActivated.class, (s, e) -> BoardChanges.activateRobber(onTurn(s, e.player())));
    on(
        RobberMoved.class,
        (s, e) ->
            BoardChanges.moveRobber(onTurn(s, e.player()), s.rules.places.hexNumber(e.hex())));
    on(RobberSkipped.class, (s, e) -> BoardChanges.skipRobber(onTurn(s, e.player())));
    on(
        FreeRoadsChanged.class,
        (s, e) -> BoardChanges.setFreeRoads(onTurn(s, e.player()), Guards.freeRoads(e.left())));
  }

  private static void offers() {
    on(
        OfferMade.class,
        (s, e) -> {
          OpenOffer offer = e.offer();
          held(s, offer.player(), offer.gives());
          s.rules.box.pack(offer.wants());
          checkArgument(Seats.of(s.rules, offer.awaited()) != 0, "the offer is made to nobody");
          OfferChanges.open(s, offer);
        });
    on(
        OfferAccepted.class,
        (s, e) -> OfferChanges.accept(s, seat(s, e.player()), offerer(s, e.offerer())));
    on(
        OfferDeclined.class,
        (s, e) -> OfferChanges.decline(s, seat(s, e.player()), offerer(s, e.offerer())));
    on(OfferClosed.class, (s, e) -> OfferChanges.close(s, offerer(s, e.offerer())));
  }

  private static int seat(State s, Player player) {
    return s.rules.seatOf(player);
  }

  private static State onTurn(State s, Player player) {
    checkArgument(seat(s, player) == s.current, "%s is not on turn", player);
    return s;
  }

  private static long inBank(State s, Cards cards) {
    return Guards.cardsAt(s, State.BANK, cards);
  }

  @CanIgnoreReturnValue
  private static long held(State s, Player player, Cards cards) {
    return Guards.cardsInHand(s, seat(s, player), cards);
  }

  private static <T> T shown(Optional<T> card) {
    return card.orElseThrow(() -> new IllegalArgumentException("the event is redacted"));
  }

  private static void place(State s, PlacedPiece placed) {
    int seat = seat(s, placed.owner());
    int piece = s.rules.box.pieces.indexOf(placed.piece());
    BoardChanges.place(s, seat, piece, Guards.placeFor(s, seat, piece, placed.place()));
  }

  private static int placeOf(State s, PlacedPiece placed) {
    int place = Guards.takenPlace(s, placed.place());
    checkArgument(s.pieces.describe(s.rules, place).equals(placed), "another piece stands there");
    return place;
  }

  private static int offerer(State s, Player player) {
    checkArgument(Seats.has(s.offerers, seat(s, player)), "%s has no open offer", player);
    return player.seat();
  }
}
