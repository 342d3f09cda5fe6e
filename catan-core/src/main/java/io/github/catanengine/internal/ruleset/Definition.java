package io.github.catanengine.internal.ruleset;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static com.google.common.collect.ObjectArrays.concat;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.text.Reserved;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.ActionRule;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.ConfigException;
import io.github.catanengine.spi.EventRule;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.StateKey;
import io.github.catanengine.spi.Table;
import io.github.catanengine.spi.Variant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;

/** Takes down what the variants of one game define, and refuses what conflicts. */
final class Definition implements Rules {
  private static final ImmutableSet<Refusal.Code> WAIVABLE =
      ImmutableSet.of(
          Refusal.Code.DISTANCE_RULE, Refusal.Code.NOT_CONNECTED, Refusal.Code.NOT_ON_LAND);

  private final Hooks hooks = new Hooks();
  private final Roster roster;
  private final Board board;
  private final Topology places;
  private final Claims claims = new Claims();
  private final Set<Award> removedAwards = new HashSet<>();
  private final List<Phase> phases = new ArrayList<>(Phases.BASE);
  private final List<Pile> piles = new ArrayList<>();
  private String variant = "";
  private boolean open = true;
  private boolean boardRead;

  private Definition(Roster roster, Board board, Topology places) {
    this.roster = roster;
    this.board = board;
    this.places = places;
  }

  /** Returns the hooks of resolved variants, whose listed actions are numbered from a move. */
  static Hooks of(List<Variant> variants, Roster roster, Board board, Topology places, int move) {
    if (variants.isEmpty()) {
      return Hooks.NONE;
    }
    Hooks known = roster.knownHooks.find(variants, places);
    if (known != null) {
      return known;
    }
    Definition definition = new Definition(roster, board, places);
    for (Variant variant : variants) {
      definition.variant = variant.name();
      try {
        variant.define(definition);
      } catch (IllegalArgumentException e) {
        throw ConfigException.from(variant.name(), e);
      }
    }
    Hooks hooks = definition.finish(move);
    if (!definition.boardRead) {
      roster.knownHooks.add(variants, places, hooks);
    }
    return hooks;
  }

  private Hooks finish(int firstMove) {
    open = false;
    claims.forget();
    int move = firstMove;
    for (AddedAction<?> action : hooks.actions) {
      action.finish(move);
      move += action.moves();
      hooks.amendedPhases |= action.phases();
    }
    for (AddedEvent<?> event : hooks.events) {
      event.finish(hooks);
    }
    List<Award> awards = new ArrayList<>(hooks.awards.all());
    awards.removeAll(removedAwards);
    Hooks.Contest[] declared = hooks.contests;
    hooks.contests = new Hooks.Contest[0];
    for (Hooks.Contest contest : declared) {
      if (!removedAwards.contains(contest.award())) {
        hooks.contests = concat(hooks.contests, contest);
        awards.add(contest.award());
      }
    }
    hooks.awards = new Kinds<>("award", awards);
    hooks.phases = new Kinds<>("phase", phases);
    hooks.piles = new Kinds<>("open pile", piles);
    return hooks;
  }

  void checkOpen() {
    checkState(open, "rules can be changed only while a variant defines them");
  }

  private Hooks hooks() {
    checkOpen();
    return hooks;
  }

  private Claims claims() {
    checkOpen();
    return claims;
  }

  /** Returns the number of a phase, which belongs to the variant that first names it. */
  int phase(Phase phase) {
    checkOpen();
    checkArgument(!phase.equals(Phase.GAME_OVER), "%s: nothing is legal after a win", variant);
    if (!Phases.BASE.contains(phase) && !claims.owns(variant, "phase", phase.name())) {
      claims().claim(variant, "phase", phase.name(), false);
      checkArgument(phases.size() < Phases.MOST, "a game has %s phases at most", Phases.MOST);
      phases.add(phase);
    }
    return phases.indexOf(phase);
  }

  <S> AddedState<S> ownState(StateKey<S> key) {
    AddedState<S> state = hooks().state(key);
    checkArgument(
        state.variant().equals(variant),
        "%s cannot change the state of %s",
        variant,
        state.variant());
    return state;
  }

  @Override
  public List<Player> players() {
    return roster.players().all();
  }

  @Override
  public Options options() {
    return roster.options();
  }

  @Override
  public Board board() {
    checkState(open, "once the rules are defined, ask the game for its board");
    boardRead = true;
    return board;
  }

  @Override
  public List<Resource> resources() {
    return roster.box().resources.all();
  }

  @Override
  public List<Piece> pieceKinds() {
    return roster.box().pieces.all();
  }

  @Override
  public void cost(Piece piece, Hook.Cost cost) {
    hooks().costs = concat(hooks.costs, new Hooks.Cost(roster.box().pieces.indexOf(piece), cost));
  }

  @Override
  public void developmentCardCost(Hook.Cost cost) {
    hooks().costs = concat(hooks.costs, new Hooks.Cost(Hooks.DEVELOPMENT_CARD, cost));
  }

  @Override
  public void tradeRate(Hook.TradeRate rate) {
    hooks().tradeRates = concat(hooks.tradeRates, rate);
  }

  @Override
  public void winningScore(Hook.Amount score) {
    hooks().winningScores = concat(hooks.winningScores, score);
  }

  @Override
  public void discardLimit(Hook.Amount limit) {
    hooks().discardLimits = concat(hooks.discardLimits, limit);
  }

  @Override
  public void points(Hook.Count points) {
    hooks().points = concat(hooks.points, points);
  }

  @Override
  public void hiddenPoints(Hook.Count points) {
    hooks().hiddenPoints = concat(hooks.hiddenPoints, points);
  }

  @Override
  public void award(Award award, Hook.Count measure) {
    add(new Hooks.Contest(award, measure, /* ofPieces= */ false));
  }

  @Override
  public void pieceAward(Award award, Hook.Count measure) {
    add(new Hooks.Contest(award, measure, /* ofPieces= */ true));
  }

  private void add(Hooks.Contest contest) {
    String name = contest.award().name();
    claims()
        .claim(
            variant,
            "award",
            name,
            hooks.awards.all().stream().anyMatch(base -> base.name().equals(name)));
    hooks.contests = concat(hooks.contests, contest);
  }

  @Override
  public void removeAward(Award award) {
    checkOpen();
    removedAwards.add(award);
  }

  @Override
  public void production(Collection<Hex> hexes, Hook.Yield claim) {
    BitSet numbers = new BitSet();
    for (Hex hex : hexes) {
      numbers.set(places.hexNumber(hex));
    }
    hooks().changedHexes.or(numbers);
    hooks().yields = concat(hooks.yields, new Hooks.Yield(numbers, claim));
  }

  @Override
  public void rollOdds(Hook.RollOdds odds) {
    hooks().rollOdds = concat(hooks.rollOdds, new Authored<>(variant, odds));
  }

  @Override
  public void readsSingleDice() {
    hooks().diceReaders.add(variant);
  }

  @Override
  public void nextTurn(Hook.NextTurn next) {
    hooks().nextTurns = concat(hooks.nextTurns, next);
  }

  @Override
  public void robberHexes(Hook.RobberHexes hexes) {
    hooks().robberHexes = concat(hooks.robberHexes, new Authored<>(variant, hexes));
  }

  @Override
  public void robberVictims(Hook.RobberVictims victims) {
    hooks().robberVictims = concat(hooks.robberVictims, victims);
  }

  @Override
  public void routeJoin(Hook.RouteJoin join) {
    hooks().routeJoins = concat(hooks.routeJoins, join);
  }

  @Override
  public void waive(
      Refusal.Code rule,
      Piece piece,
      Collection<? extends Place> where,
      BiPredicate<Game, PlacedPiece> when) {
    checkArgument(
        WAIVABLE.contains(rule), "%s cannot waive %s; valid: %s", variant, rule, WAIVABLE);
    int kind = roster.box().pieces.indexOf(piece);
    hooks().waivers =
        concat(hooks.waivers, new Hooks.Waiver(rule, kind, dispute(kind, where), when));
    hooks.waiveConnection |= rule.equals(Refusal.Code.NOT_CONNECTED);
  }

  @Override
  public void require(
      Piece piece, Collection<? extends Place> where, Requirement<PlacedPiece> rule) {
    int kind = roster.box().pieces.indexOf(piece);
    hooks().placements =
        concat(hooks.placements, new Hooks.Placement(kind, dispute(kind, where), rule));
  }

  @Override
  public <A extends Action> void require(Class<A> type, Requirement<A> rule) {
    hooks().restrictions = concat(hooks.restrictions, new Hooks.Restriction<>(type, rule));
    hooks.amendedPhases = -1L;
  }

  private BitSet dispute(int kind, Collection<? extends Place> where) {
    Piece piece = roster.box().pieces.get(kind);
    BitSet numbers = new BitSet();
    for (Place place : where) {
      checkArgument(
          piece.site().isInstance(place), "%s: no %s stands on %s", variant, piece, place);
      numbers.set(places.numberOf(place));
    }
    if (kind < hooks().disputedPlaces.length) {
      BitSet all = (BitSet) numbers.clone();
      for (int place : hooks.disputedPlaces[kind]) {
        all.set(place);
      }
      hooks.disputedPlaces[kind] = all.stream().toArray();
    }
    return numbers;
  }

  @Override
  public <E extends Event> void on(Class<E> type, BiConsumer<Table, E> reaction) {
    Authored<BiConsumer<Table, E>> authored = new Authored<>(variant, reaction);
    BiConsumer<Table, E> named = (table, event) -> authored.run(code -> code.accept(table, event));
    hooks().reactions = concat(hooks.reactions, new Hooks.Reaction<>(type, named));
    hooks.topics |= Topics.of(type);
  }

  @Override
  public void onNumberOf(Hex hex, BiConsumer<Table, DiceRolled> reaction) {
    hooks().watchedHexes.set(places.hexNumber(hex));
    BiConsumer<Table, DiceRolled> ifRolled =
        (table, roll) -> {
          if (table.board().token(hex).orElse(0) == roll.dice().total()) {
            reaction.accept(table, roll);
          }
        };
    hooks.reactions = concat(hooks.reactions, new Hooks.Reaction<>(DiceRolled.class, ifRolled));
  }

  @Override
  public <A extends Action> ActionRule<A> action(Codec<A> codec) {
    claims().claim(variant, "verb", codec.name(), Reserved.VERBS.contains(codec.name()));
    claims.claimClass(variant, codec.type(), Action.class);
    AddedAction<A> action = new AddedAction<>(this, variant, codec);
    hooks.actions = concat(hooks.actions, action);
    return action;
  }

  @Override
  public <S> void publicState(StateKey<S> key, S initial) {
    secretState(key, initial, (state, viewer) -> state, (game, seen, random) -> seen);
  }

  @Override
  public <S> void secretState(
      StateKey<S> key, S initial, Hook.Redactor<S> redactor, Hook.Sampler<S> sampler) {
    claims().claimOwn(variant, "state", key.name());
    AddedState<S> state =
        new AddedState<>(
            variant,
            hooks.states.length,
            key,
            requireNonNull(initial),
            requireNonNull(redactor, "secret state needs a redactor"),
            requireNonNull(sampler, "secret state needs a sampler"));
    hooks.states = concat(hooks.states, state);
  }

  @Override
  public <E extends Event> EventRule<E> publicEvent(Codec<E> codec) {
    return secretEvent(codec, (event, viewer) -> event);
  }

  @Override
  public <E extends Event> EventRule<E> secretEvent(Codec<E> codec, Hook.Redactor<E> redactor) {
    claims().claimOwn(variant, "event", codec.name());
    claims.claimClass(variant, codec.type(), Event.class);
    AddedEvent<E> event = new AddedEvent<>(this, variant, codec, redactor);
    hooks.events = concat(hooks.events, event);
    return event;
  }

  @Override
  public void pile(Pile pile) {
    claims()
        .claim(variant, "pile", pile.name(), pile.equals(Pile.BANK) || pile.name().equals("hand"));
    piles.add(pile);
  }

  @Override
  public void marks(Hook.Drawing drawing) {
    hooks().drawings = concat(hooks.drawings, drawing);
  }
}
