package io.github.catanengine.json;

import static io.github.catanengine.json.Spellings.AWARD;
import static io.github.catanengine.json.Spellings.CARDS;
import static io.github.catanengine.json.Spellings.CORNER;
import static io.github.catanengine.json.Spellings.COUNT;
import static io.github.catanengine.json.Spellings.DEVELOPMENT_CARD;
import static io.github.catanengine.json.Spellings.HEX;
import static io.github.catanengine.json.Spellings.NUMBER;
import static io.github.catanengine.json.Spellings.OFFER;
import static io.github.catanengine.json.Spellings.OUTCOME;
import static io.github.catanengine.json.Spellings.PHASE;
import static io.github.catanengine.json.Spellings.PILE;
import static io.github.catanengine.json.Spellings.PLACE;
import static io.github.catanengine.json.Spellings.PLACED_PIECE;
import static io.github.catanengine.json.Spellings.PLAYER;
import static io.github.catanengine.json.Spellings.PLAYERS;
import static io.github.catanengine.json.Spellings.RESOURCE;
import static io.github.catanengine.json.Spellings.SIDE;
import static io.github.catanengine.json.Spellings.TURN;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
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
import io.github.catanengine.json.Compound.Part;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The names and keys of the base game's events. They are the format, so they never change. */
@SuppressWarnings("unchecked") // A compound reads each value by its part's spelling.
final class BaseEvents {
  static final ImmutableList<Compound<? extends Event>> ALL =
      ImmutableList.<Compound<? extends Event>>of(
          event(
              "action-applied",
              ActionApplied.class,
              ActionApplied::of,
              player(ActionApplied::player),
              part("version", COUNT, ActionApplied::version)),
          event(
              "outcome-drawn",
              OutcomeDrawn.class,
              OutcomeDrawn::of,
              part("count", COUNT, OutcomeDrawn::count)),
          event(
              "phase-changed",
              PhaseChanged.class,
              PhaseChanged::of,
              part("phase", PHASE, PhaseChanged::phase),
              part("awaited", PLAYERS, PhaseChanged::awaited)),
          event(
              "opening-rolled",
              OpeningRolled.class,
              OpeningRolled::of,
              player(OpeningRolled::player),
              part("dice", OUTCOME, OpeningRolled::dice)),
          event(
              "opening-tied",
              OpeningTied.class,
              OpeningTied::of,
              part("players", PLAYERS, OpeningTied::players)),
          event(
              "starter-chosen",
              StarterChosen.class,
              StarterChosen::of,
              player(StarterChosen::player)),
          event(
              "setup-turn-started",
              SetupTurnStarted.class,
              SetupTurnStarted::of,
              player(SetupTurnStarted::player),
              part("number", COUNT, SetupTurnStarted::number)),
          event(
              "turn-started",
              TurnStarted.class,
              TurnStarted::of,
              part("turn", TURN, TurnStarted::turn)),
          event(
              "dice-rolled",
              DiceRolled.class,
              DiceRolled::of,
              player(DiceRolled::player),
              part("dice", OUTCOME, DiceRolled::dice)),
          event("turn-ended", TurnEnded.class, TurnEnded::of, player(TurnEnded::player)),
          event(
              "turn-interrupted",
              TurnInterrupted.class,
              TurnInterrupted::of,
              part("phase", PHASE, TurnInterrupted::phase),
              part("awaited", PLAYERS, TurnInterrupted::awaited)),
          event(
              "turn-resumed",
              TurnResumed.class,
              TurnResumed::of,
              part("phase", PHASE, TurnResumed::phase)),
          event(
              "victory-cards-revealed",
              VictoryCardsRevealed.class,
              VictoryCardsRevealed::of,
              player(VictoryCardsRevealed::player),
              part("count", COUNT, VictoryCardsRevealed::count)),
          event(
              "game-won",
              GameWon.class,
              GameWon::of,
              player(GameWon::player),
              part("points", NUMBER, GameWon::points)),
          event(
              "resources-produced",
              ResourcesProduced.class,
              ResourcesProduced::of,
              player(ResourcesProduced::player),
              part("cards", CARDS, ResourcesProduced::cards)),
          event(
              "production-blocked",
              ProductionBlocked.class,
              ProductionBlocked::of,
              part("hex", HEX, ProductionBlocked::hex)),
          event(
              "bank-ran-short",
              BankRanShort.class,
              BankRanShort::of,
              part("resource", RESOURCE, BankRanShort::resource)),
          event(
              "starting-cards-taken",
              StartingCardsTaken.class,
              StartingCardsTaken::of,
              player(StartingCardsTaken::player),
              part("cards", CARDS, StartingCardsTaken::cards)),
          event(
              "cost-paid",
              CostPaid.class,
              CostPaid::of,
              player(CostPaid::player),
              part("cards", CARDS, CostPaid::cards)),
          event(
              "discard-required",
              DiscardRequired.class,
              DiscardRequired::of,
              player(DiscardRequired::player),
              part("count", COUNT, DiscardRequired::count)),
          event(
              "cards-discarded",
              CardsDiscarded.class,
              CardsDiscarded::of,
              player(CardsDiscarded::player),
              part("cards", CARDS, CardsDiscarded::cards)),
          event(
              "card-stolen",
              CardStolen.class,
              BaseEvents::stolen,
              part("thief", PLAYER, CardStolen::thief),
              part("victim", PLAYER, CardStolen::victim),
              part("card", RESOURCE.optional(), CardStolen::card)),
          event(
              "bank-traded",
              BankTraded.class,
              BankTraded::of,
              player(BankTraded::player),
              part("gave", CARDS, BankTraded::gave),
              part("got", CARDS, BankTraded::got)),
          event(
              "players-traded",
              PlayersTraded.class,
              PlayersTraded::of,
              player(PlayersTraded::player),
              part("partner", PLAYER, PlayersTraded::partner),
              part("gave", CARDS, PlayersTraded::gave),
              part("got", CARDS, PlayersTraded::got)),
          event(
              "plenty-taken",
              PlentyTaken.class,
              PlentyTaken::of,
              player(PlentyTaken::player),
              part("cards", CARDS, PlentyTaken::cards)),
          event(
              "resource-monopolized",
              ResourceMonopolized.class,
              ResourceMonopolized::of,
              player(ResourceMonopolized::player),
              part("victim", PLAYER, ResourceMonopolized::victim),
              part("resource", RESOURCE, ResourceMonopolized::resource),
              part("count", COUNT, ResourceMonopolized::count)),
          event(
              "cards-moved",
              CardsMoved.class,
              CardsMoved::of,
              part("from", PILE, CardsMoved::from),
              part("to", PILE, CardsMoved::to),
              part("cards", CARDS, CardsMoved::cards)),
          event(
              "development-card-drawn",
              DevelopmentCardDrawn.class,
              BaseEvents::drawn,
              player(DevelopmentCardDrawn::player),
              part("card", DEVELOPMENT_CARD.optional(), DevelopmentCardDrawn::card)),
          event(
              "development-card-played",
              DevelopmentCardPlayed.class,
              DevelopmentCardPlayed::of,
              player(DevelopmentCardPlayed::player),
              part("card", DEVELOPMENT_CARD, DevelopmentCardPlayed::card)),
          event(
              "road-built",
              RoadBuilt.class,
              RoadBuilt::of,
              player(RoadBuilt::player),
              part("side", SIDE, RoadBuilt::side)),
          event(
              "settlement-built",
              SettlementBuilt.class,
              SettlementBuilt::of,
              player(SettlementBuilt::player),
              part("corner", CORNER, SettlementBuilt::corner)),
          event(
              "city-built",
              CityBuilt.class,
              CityBuilt::of,
              player(CityBuilt::player),
              part("corner", CORNER, CityBuilt::corner)),
          event(
              "piece-placed",
              PiecePlaced.class,
              PiecePlaced::of,
              part("piece", PLACED_PIECE, PiecePlaced::piece)),
          event(
              "piece-moved",
              PieceMoved.class,
              PieceMoved::of,
              part("piece", PLACED_PIECE, PieceMoved::piece),
              part("to", PLACE, PieceMoved::to)),
          event(
              "piece-removed",
              PieceRemoved.class,
              PieceRemoved::of,
              part("piece", PLACED_PIECE, PieceRemoved::piece)),
          event(
              "road-length-changed",
              RoadLengthChanged.class,
              RoadLengthChanged::of,
              player(RoadLengthChanged::player),
              part("length", COUNT, RoadLengthChanged::length)),
          event(
              "award-changed",
              AwardChanged.class,
              BaseEvents::awarded,
              part("award", AWARD, AwardChanged::award),
              part("holder", PLAYER.optional(), AwardChanged::holder)),
          event(
              "robber-activated",
              RobberActivated.class,
              RobberActivated::of,
              player(RobberActivated::player)),
          event(
              "robber-moved",
              RobberMoved.class,
              RobberMoved::of,
              player(RobberMoved::player),
              part("hex", HEX, RobberMoved::hex)),
          event(
              "robber-skipped",
              RobberSkipped.class,
              RobberSkipped::of,
              player(RobberSkipped::player)),
          event(
              "free-roads-changed",
              FreeRoadsChanged.class,
              FreeRoadsChanged::of,
              player(FreeRoadsChanged::player),
              part("left", COUNT, FreeRoadsChanged::left)),
          event(
              "offer-made", OfferMade.class, OfferMade::of, part("offer", OFFER, OfferMade::offer)),
          event(
              "offer-accepted",
              OfferAccepted.class,
              OfferAccepted::of,
              player(OfferAccepted::player),
              part("offerer", PLAYER, OfferAccepted::offerer)),
          event(
              "offer-declined",
              OfferDeclined.class,
              OfferDeclined::of,
              player(OfferDeclined::player),
              part("offerer", PLAYER, OfferDeclined::offerer)),
          event(
              "offer-closed",
              OfferClosed.class,
              OfferClosed::of,
              part("offerer", PLAYER, OfferClosed::offerer)));

  private BaseEvents() {}

  private static CardStolen stolen(Player thief, Player victim, Optional<Resource> card) {
    return card.isPresent()
        ? CardStolen.of(thief, victim, card.get())
        : CardStolen.hidden(thief, victim);
  }

  private static DevelopmentCardDrawn drawn(Player player, Optional<DevelopmentCard> card) {
    return card.isPresent()
        ? DevelopmentCardDrawn.of(player, card.get())
        : DevelopmentCardDrawn.hidden(player);
  }

  private static AwardChanged awarded(Award award, Optional<Player> holder) {
    return holder.isPresent() ? AwardChanged.of(award, holder.get()) : AwardChanged.unheld(award);
  }

  private static <E> Part<E, Player> player(Function<E, Player> getter) {
    return part("player", PLAYER, getter);
  }

  private static <E, V> Part<E, V> part(String key, Spelling<V> spelling, Function<E, V> getter) {
    return new Part<>(key, spelling, getter, Optional.empty());
  }

  private static <E, A> Compound<E> event(
      String name, Class<E> type, Function<A, E> make, Part<E, A> a) {
    return new Compound<>(name, type, List.of(a), v -> make.apply((A) v.get(0)));
  }

  private static <E, A, B> Compound<E> event(
      String name, Class<E> type, BiFunction<A, B, E> make, Part<E, A> a, Part<E, B> b) {
    return new Compound<>(name, type, List.of(a, b), v -> make.apply((A) v.get(0), (B) v.get(1)));
  }

  private static <E, A, B, C> Compound<E> event(
      String name,
      Class<E> type,
      Codec.Function3<A, B, C, E> make,
      Part<E, A> a,
      Part<E, B> b,
      Part<E, C> c) {
    return new Compound<>(
        name, type, List.of(a, b, c), v -> make.apply((A) v.get(0), (B) v.get(1), (C) v.get(2)));
  }

  private static <E, A, B, C, D> Compound<E> event(
      String name,
      Class<E> type,
      Codec.Function4<A, B, C, D, E> make,
      Part<E, A> a,
      Part<E, B> b,
      Part<E, C> c,
      Part<E, D> d) {
    return new Compound<>(
        name,
        type,
        List.of(a, b, c, d),
        v -> make.apply((A) v.get(0), (B) v.get(1), (C) v.get(2), (D) v.get(3)));
  }
}
