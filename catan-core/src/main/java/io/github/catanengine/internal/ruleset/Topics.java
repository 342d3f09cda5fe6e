package io.github.catanengine.internal.ruleset;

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
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A bit for each event of the base game, so that asking whether anybody listens costs one test. */
public final class Topics {
  private static final List<Class<? extends Event>> TYPES = new ArrayList<>();

  public static final long ALL = -1L;

  public static final long ACTION_APPLIED = add(ActionApplied.class);
  public static final long AWARD_CHANGED = add(AwardChanged.class);
  public static final long BANK_RAN_SHORT = add(BankRanShort.class);
  public static final long BANK_TRADED = add(BankTraded.class);
  public static final long CARD_STOLEN = add(CardStolen.class);
  public static final long CARDS_DISCARDED = add(CardsDiscarded.class);
  public static final long CARDS_MOVED = add(CardsMoved.class);
  public static final long CITY_BUILT = add(CityBuilt.class);
  public static final long COST_PAID = add(CostPaid.class);
  public static final long DEVELOPMENT_CARD_DRAWN = add(DevelopmentCardDrawn.class);
  public static final long DEVELOPMENT_CARD_PLAYED = add(DevelopmentCardPlayed.class);
  public static final long DICE_ROLLED = add(DiceRolled.class);
  public static final long DISCARD_REQUIRED = add(DiscardRequired.class);
  public static final long FREE_ROADS_CHANGED = add(FreeRoadsChanged.class);
  public static final long GAME_WON = add(GameWon.class);
  public static final long OFFER_ACCEPTED = add(OfferAccepted.class);
  public static final long OFFER_CLOSED = add(OfferClosed.class);
  public static final long OFFER_DECLINED = add(OfferDeclined.class);
  public static final long OFFER_MADE = add(OfferMade.class);
  public static final long OPENING_ROLLED = add(OpeningRolled.class);
  public static final long OPENING_TIED = add(OpeningTied.class);
  public static final long OUTCOME_DRAWN = add(OutcomeDrawn.class);
  public static final long PHASE_CHANGED = add(PhaseChanged.class);
  public static final long PIECE_MOVED = add(PieceMoved.class);
  public static final long PIECE_PLACED = add(PiecePlaced.class);
  public static final long PIECE_REMOVED = add(PieceRemoved.class);
  public static final long PLAYERS_TRADED = add(PlayersTraded.class);
  public static final long PLENTY_TAKEN = add(PlentyTaken.class);
  public static final long PRODUCTION_BLOCKED = add(ProductionBlocked.class);
  public static final long RESOURCE_MONOPOLIZED = add(ResourceMonopolized.class);
  public static final long RESOURCES_PRODUCED = add(ResourcesProduced.class);
  public static final long ROAD_BUILT = add(RoadBuilt.class);
  public static final long ROAD_LENGTH_CHANGED = add(RoadLengthChanged.class);
  public static final long ROBBER_ACTIVATED = add(RobberActivated.class);
  public static final long ROBBER_MOVED = add(RobberMoved.class);
  public static final long ROBBER_SKIPPED = add(RobberSkipped.class);
  public static final long SETTLEMENT_BUILT = add(SettlementBuilt.class);
  public static final long SETUP_TURN_STARTED = add(SetupTurnStarted.class);
  public static final long STARTER_CHOSEN = add(StarterChosen.class);
  public static final long STARTING_CARDS_TAKEN = add(StartingCardsTaken.class);
  public static final long TURN_ENDED = add(TurnEnded.class);
  public static final long TURN_INTERRUPTED = add(TurnInterrupted.class);
  public static final long TURN_RESUMED = add(TurnResumed.class);
  public static final long TURN_STARTED = add(TurnStarted.class);
  public static final long VICTORY_CARDS_REVEALED = add(VictoryCardsRevealed.class);

  /** The bits from here on each stand for the rolls of one number. */
  private static final int NUMBERS = TYPES.size();

  private static final ClassValue<Long> BY_SUPERTYPE =
      new ClassValue<>() {
        @Override
        protected Long computeValue(Class<?> type) {
          return IntStream.range(0, TYPES.size())
              .mapToLong(bit -> type.isAssignableFrom(TYPES.get(bit)) ? 1L << bit : 0)
              .sum();
        }
      };

  private Topics() {}

  private static long add(Class<? extends Event> type) {
    TYPES.add(type);
    return 1L << (TYPES.size() - 1);
  }

  /** Returns the topics of the rolls of some numbers, which are given as bits. */
  public static long ofNumbers(int numbers) {
    return (long) numbers << NUMBERS;
  }

  /** Returns the bits of the base game's events that are of a type. */
  public static long of(Class<? extends Event> type) {
    return BY_SUPERTYPE.get(type);
  }
}
