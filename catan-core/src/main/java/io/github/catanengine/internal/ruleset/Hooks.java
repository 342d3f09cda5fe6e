package io.github.catanengine.internal.ruleset;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Place;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Round;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What the variants of one game changed: an array for each hook, holding only those that use it.
 * Filled while they define their rules, and only read after that.
 */
public final class Hooks implements Cloneable {
  /** The key of the development card among the costs of pieces. */
  public static final int DEVELOPMENT_CARD = -1;

  /** The set-up of the base game. */
  public static final ImmutableList<Round> THERE_AND_BACK =
      ImmutableList.of(Round.clockwise(), Round.counterClockwise().withStartingCards(true));

  /** A changed cost of a piece or of a development card. */
  public record Cost(int purchase, Authored<Hook.Cost> hook) {}

  /** A changed yield of some hexes. */
  public record Yield(PlaceSet<Hex> hexes, Authored<Hook.Yield> hook) {}

  /** A placement rule lifted on some places. */
  public record Waiver(
      Refusal.Code rule,
      int piece,
      PlaceSet<Place> places,
      Authored<BiPredicate<Game, PlacedPiece>> when) {}

  /** A condition lifted from playing development cards. */
  public record CardWaiver(Refusal.Code rule, Authored<BiPredicate<Game, DevelopmentCard>> when) {}

  /** A placement rule added on some places. */
  public record Placement(
      int piece, PlaceSet<Place> places, Authored<Requirement<PlacedPiece>> rule) {}

  /** An added award, and whether its measure depends on pieces alone. */
  public record Contest(Award award, Authored<Hook.Count> measure, boolean ofPieces) {}

  /** A fact that holds between any two actions. */
  public record Invariant(String fact, Authored<Predicate<Game>> holds) {}

  /** A reaction to a type of event. */
  public record Reaction<E extends Event>(Class<E> type, Authored<BiConsumer<Table, E>> effect) {
    public void hear(Table table, Event event) {
      if (type.isInstance(event)) {
        effect.run(code -> code.accept(table, type.cast(event)));
      }
    }
  }

  // Prices and points.
  public Cost[] costs = {};
  public Authored<Hook.TradeRate>[] tradeRates = Authored.none();
  public Authored<Hook.Goods>[] twoForOne = Authored.none();
  public Authored<Hook.Amount>[] discardLimits = Authored.none();
  public Authored<Hook.Count>[] points = Authored.none();
  public Authored<Hook.Count>[] hiddenPoints = Authored.none();
  public int addedToWinningScore;
  public Authored<Hook.Amount>[] winningScores = Authored.none();
  public Authored<Hook.Winners>[] winners = Authored.none();
  public Contest[] contests = {};
  public Kinds<Award> awards =
      new Kinds<>("award", List.of(Award.LONGEST_ROAD, Award.LARGEST_ARMY));

  // The course of the game.
  public Sequence sequence;
  public ImmutableList<Round> rounds = THERE_AND_BACK;
  public Kinds<Phase> phases = new Kinds<>("phase", Phases.BASE);
  public Authored<Hook.NextTurn>[] nextTurns = Authored.none();
  public boolean holdsAwards;

  // The dice and production.
  public Authored<Hook.RollOdds>[] rollOdds = Authored.none();
  public Yield[] yields = {};

  /** The variants that look at the single dice of a roll. */
  public final List<String> diceReaders = new ArrayList<>(0);

  /** What each kind of piece takes from each kind of terrain, unless that is as the box has it. */
  public long @Nullable [][] incomes;

  // The robber.
  public Authored<Hook.RobberHexes>[] robberHexes = Authored.none();
  public Authored<Hook.RobberVictims>[] robberVictims = Authored.none();
  public Authored<BiPredicate<Game, Player>>[] spares = Authored.none();
  public Authored<PlaceSet<Hex>>[] closedToRobber = Authored.none();
  public Authored<PlaceSet<Corner>>[] closedToSetUp = Authored.none();

  // Pieces.
  public Waiver[] waivers = {};
  public CardWaiver[] cardWaivers = {};
  public Placement[] placements = {};
  public Authored<Hook.RouteJoin>[] routeJoins = Authored.none();

  /** The kinds of route piece that join another kind only at a building. */
  public final BitSet separateRoutes = new BitSet();

  /** For each piece of the base game, the places where a variant may lift a rule, in order. */
  public final int[][] waivedPlaces = {{}, {}, {}};

  /** Whether some variant lets a piece go where its owner does not reach. */
  public boolean waiveConnection;

  // Actions.
  /** The catalogue with the variants' verbs, or null in a game without variants. */
  public @Nullable Catalogue catalogue;

  /** By the number of a verb. Empty if variants amend none. */
  public Amendments[] amendments = {};

  /** For each phase, the verbs whose legal forms are not simply those that the base game lists. */
  public AmendedVerbs[][] amendedDuring = new AmendedVerbs[Phases.FIRST_ADDED][0];

  // Events and state.
  public Declarations<Declaration<? extends Event>> events;
  public Reaction<?>[] reactions = {};

  /** The topics of the base game's events that some variant reacts to. */
  public long topics;

  public boolean reactsToPhases;

  public AddedState<?>[] states = {};
  public Kinds<Pile> piles = new Kinds<>("open pile", List.of());
  public Shelf shelf = Shelf.EMPTY;
  public Invariant[] invariants = {};
  public Authored<BiPredicate<Game, Player>>[] deadEnds = Authored.none();
  public Authored<Consumer<Table>>[] completions = Authored.none();

  // What players see and write.
  public Authored<Hook.Sight>[] sights = Authored.none();
  public Authored<Hook.Holdings>[] holdings = Authored.none();
  public Authored<Hook.Drawing>[] drawings = Authored.none();
  public Authored<Hook.Artist>[] artists = Authored.none();
  public AddedFeature[] features = {};
  public final RecordLines lines;
  public final HelpLines help;

  /** Whether some variant is ever handed the table, and so can put anything anywhere. */
  public boolean handsOverTable;

  /** Starts from the base game's steps and events. */
  public Hooks(
      Author author, Sequence sequence, Declarations<Declaration<? extends Event>> events) {
    this.lines = new RecordLines(author);
    this.help = new HelpLines(author);
    this.sequence = sequence;
    this.events = events;
  }

  /** Returns these hooks for the same game between players who may have other names. */
  public Hooks seating(Roster.Shape shape) {
    Hooks seated;
    try {
      seated = (Hooks) clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
    seated.catalogue = requireNonNull(catalogue).seating(shape);
    seated.states = new AddedState<?>[states.length];
    Arrays.setAll(seated.states, slot -> states[slot].seating(shape.parts().players()));
    return seated;
  }

  public Amendments amendments(Verb<?> verb) {
    return amendments.length == 0 ? Amendments.NONE : amendments[verb.number()];
  }

  /** Returns whether some added award can change without a piece changing. */
  boolean measureAfterEachAction() {
    for (Contest contest : contests) {
      if (!contest.ofPieces()) {
        return true;
      }
    }
    return false;
  }

  /** Returns the measure of an added award. Those come last among the awards. */
  public Authored<Hook.Count> measureOf(int award) {
    return contests[award - awards.size() + contests.length].measure();
  }

  public boolean reactTo(Class<? extends Event> type) {
    return Arrays.stream(reactions).anyMatch(reaction -> reaction.type().isAssignableFrom(type));
  }

  @SuppressWarnings("unchecked") // The state was declared with this very key.
  public <S> AddedState<S> state(StateKey<S> key) {
    for (AddedState<?> state : states) {
      if (state.key() == key) {
        return (AddedState<S>) state;
      }
    }
    throw new IllegalArgumentException(
        "no variant in this game declares the state "
            + key
            + " as public or as secret, or not before it is used");
  }
}
