package io.github.catanengine.internal.ruleset;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Table;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What the variants of one game changed: an array for each hook, holding only those that use it.
 * Filled by a {@link Definition}, and only read after that.
 */
public final class Hooks {
  /** The key of the development card among the costs of pieces. */
  public static final int DEVELOPMENT_CARD = -1;

  static final Hooks NONE = new Hooks();

  /** A changed cost of a piece or of a development card. */
  public record Cost(int purchase, Hook.Cost hook) {}

  /** A changed yield of some hexes. */
  public record Yield(BitSet hexes, Hook.Yield hook) {}

  /** A placement rule lifted on some places. */
  public record Waiver(
      Refusal.Code rule, int piece, BitSet places, BiPredicate<Game, PlacedPiece> when) {}

  /** A placement rule added on some places. */
  public record Placement(int piece, BitSet places, Requirement<PlacedPiece> rule) {}

  /** An added award, and whether its measure depends on pieces alone. */
  public record Contest(Award award, Hook.Count measure, boolean ofPieces) {}

  /** A condition added to a type of action. */
  public record Restriction<A extends Action>(Class<A> type, Requirement<A> rule) {
    public boolean allows(Game game, Action action) {
      return !type.isInstance(action) || rule.isMet(game, type.cast(action));
    }

    public Refusal refusal(Game game, Action action) {
      return rule.refusal(game, type.cast(action));
    }
  }

  /** A reaction to a type of event. */
  public record Reaction<E extends Event>(Class<E> type, BiConsumer<Table, E> effect) {
    public void hear(Table table, Event event) {
      if (type.isInstance(event)) {
        effect.accept(table, type.cast(event));
      }
    }
  }

  public Cost[] costs = {};
  public Hook.TradeRate[] tradeRates = {};
  public Hook.Amount[] winningScores = {};
  public Hook.Amount[] discardLimits = {};
  public Hook.Count[] points = {};
  public Hook.Count[] hiddenPoints = {};
  public Contest[] contests = {};
  public Yield[] yields = {};
  public Authored<Hook.RollOdds>[] rollOdds = none();
  public Hook.NextTurn[] nextTurns = {};
  public Authored<Hook.RobberHexes>[] robberHexes = none();
  public Hook.RobberVictims[] robberVictims = {};
  public Hook.RouteJoin[] routeJoins = {};
  public Waiver[] waivers = {};
  public Placement[] placements = {};
  public Restriction<?>[] restrictions = {};
  public Reaction<?>[] reactions = {};
  public AddedAction<?>[] actions = {};
  public AddedEvent<?>[] events = {};
  public AddedState<?>[] states = {};
  public Hook.Drawing[] drawings = {};

  public Kinds<Award> awards =
      new Kinds<>("award", List.of(Award.LONGEST_ROAD, Award.LARGEST_ARMY));
  public Kinds<Phase> phases = new Kinds<>("phase", Phases.BASE);
  public Kinds<Pile> piles = new Kinds<>("open pile", List.of());

  /** The variants that look at the single dice of a roll. */
  public final List<String> diceReaders = new ArrayList<>();

  /** The {@link Topics} that some variant reacts to, on any board. */
  long topics;

  /** The hexes to whose numbers some variant reacts. */
  final BitSet watchedHexes = new BitSet();

  /** Whether some variant lets a piece go where its owner does not reach. */
  public boolean waiveConnection;

  /** The hexes whose production some variant changes. */
  final BitSet changedHexes = new BitSet();

  /** The bits of the phases in which variants may add or forbid actions. */
  long amendedPhases;

  /** For each piece of the base game, the places where a variant has a say, in order. */
  final int[][] disputedPlaces = {{}, {}, {}};

  @SuppressWarnings("unchecked") // It is empty.
  private static <H> Authored<H>[] none() {
    return (Authored<H>[]) new Authored<?>[0];
  }

  public boolean amendListDuring(int phase) {
    return (amendedPhases >>> phase & 1) != 0;
  }

  /** Returns where variants lift or add a placement rule for a road, settlement or city. */
  public int[] disputedPlaces(int piece) {
    return disputedPlaces[piece];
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
  public Hook.Count measureOf(int award) {
    return contests[award - awards.size() + contests.length].measure();
  }

  boolean reactTo(Class<? extends Event> type) {
    for (Reaction<?> reaction : reactions) {
      if (reaction.type().isAssignableFrom(type)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the rule of an added action, or null for any other. */
  public @Nullable AddedAction<?> ruleOf(Action action) {
    for (AddedAction<?> added : actions) {
      if (added.type == action.getClass()) {
        return added;
      }
    }
    return null;
  }

  /** Returns the rule of an added event, or null for any other. */
  public @Nullable AddedEvent<?> ruleOf(Event event) {
    for (AddedEvent<?> added : events) {
      if (added.type == event.getClass()) {
        return added;
      }
    }
    return null;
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
