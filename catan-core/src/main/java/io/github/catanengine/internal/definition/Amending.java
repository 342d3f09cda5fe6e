package io.github.catanengine.internal.definition;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ObjectArrays.concat;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.ruleset.AddedFeature;
import io.github.catanengine.internal.ruleset.Author;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.PlaceSet;
import io.github.catanengine.internal.ruleset.Topology;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Round;
import io.github.catanengine.spi.Axis;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Help;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Notation;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The half of {@link Rules} that amends the base game's numbers and conditions. Each call adds one
 * hook.
 */
abstract class Amending implements Rules {
  private static final int MOST_ROUNDS = 8;
  private static final ImmutableSet<Refusal.Code> PLACEMENT_RULES =
      ImmutableSet.of(
          Refusal.Code.DISTANCE_RULE, Refusal.Code.NOT_CONNECTED, Refusal.Code.NOT_ON_LAND);
  private static final ImmutableSet<Refusal.Code> CARD_RULES =
      ImmutableSet.of(Refusal.Code.CARD_TOO_NEW, Refusal.Code.CARD_ALREADY_PLAYED);

  final Author author;
  final Hooks hooks;
  final Box box;
  final Topology places;

  Amending(Author author, Hooks hooks, Box box, Topology places) {
    this.author = author;
    this.hooks = hooks;
    this.box = box;
    this.places = places;
  }

  @Override
  public <P extends Place> Places<P> places(Collection<P> members) {
    return PlaceSet.of(places, members);
  }

  @Override
  public void cost(Piece piece, Hook.Cost cost) {
    hooks.costs = concat(hooks.costs, new Hooks.Cost(box.pieces.indexOf(piece), author.sign(cost)));
  }

  @Override
  public void developmentCardCost(Hook.Cost cost) {
    hooks.costs = concat(hooks.costs, new Hooks.Cost(Hooks.DEVELOPMENT_CARD, author.sign(cost)));
  }

  @Override
  public void twoForOne(Hook.Goods goods) {
    hooks.twoForOne = author.add(hooks.twoForOne, goods);
  }

  @Override
  public void tradeRate(Hook.TradeRate rate) {
    hooks.tradeRates = author.add(hooks.tradeRates, rate);
  }

  @Override
  public void discardLimit(Hook.Amount limit) {
    hooks.discardLimits = author.add(hooks.discardLimits, limit);
  }

  @Override
  public void points(Hook.Count points) {
    hooks.points = author.add(hooks.points, points);
  }

  @Override
  public void hiddenPoints(Hook.Count points) {
    hooks.hiddenPoints = author.add(hooks.hiddenPoints, points);
  }

  @Override
  public void addToWinningScore(int points) {
    author.name();
    hooks.addedToWinningScore += points;
  }

  @Override
  public void winningScore(Hook.Amount score) {
    hooks.winningScores = author.add(hooks.winningScores, score);
  }

  @Override
  public void winners(Hook.Winners winners) {
    hooks.winners = author.add(hooks.winners, winners);
  }

  @Override
  public void setUp(UnaryOperator<List<Round>> change) {
    String variant = author.name();
    ImmutableList<Round> rounds = ImmutableList.copyOf(change.apply(hooks.rounds));
    checkArgument(
        !rounds.isEmpty() && rounds.size() <= MOST_ROUNDS,
        "%s: the set-up has 1 to %s rounds",
        variant,
        MOST_ROUNDS);
    rounds.forEach(round -> building(round.building()));
    hooks.rounds = rounds;
  }

  @CanIgnoreReturnValue
  private int building(Piece piece) {
    checkArgument(piece.isBuilding(), "%s: a %s is no building", author.name(), piece);
    return box.pieces.indexOf(piece);
  }

  @Override
  public void nextTurn(Hook.NextTurn next) {
    hooks.nextTurns = author.add(hooks.nextTurns, next);
  }

  @Override
  public void rollOdds(Hook.RollOdds odds) {
    hooks.rollOdds = author.add(hooks.rollOdds, odds);
  }

  @Override
  public void readsSingleDice() {
    hooks.diceReaders.add(author.name());
  }

  @Override
  public void production(Collection<Hex> hexes, Hook.Yield claim) {
    hooks.yields =
        concat(hooks.yields, new Hooks.Yield(PlaceSet.of(places, hexes), author.sign(claim)));
  }

  @Override
  public void yields(Piece building, Terrain terrain, Cards cards) {
    int piece = building(building);
    long[][] incomes = (hooks.incomes == null ? box.incomes() : hooks.incomes).clone();
    incomes[piece] = incomes[piece].clone();
    incomes[piece][box.terrains.indexOf(terrain)] = box.pack(cards);
    hooks.incomes = incomes;
  }

  @Override
  public void robberHexes(Hook.RobberHexes hexes) {
    hooks.robberHexes = author.add(hooks.robberHexes, hexes);
  }

  @Override
  public void keepRobberOff(Collection<Hex> hexes) {
    hooks.closedToRobber = author.add(hooks.closedToRobber, PlaceSet.of(places, hexes));
  }

  @Override
  public void noRoomOn(Collection<Corner> corners) {
    hooks.closedToSetUp = author.add(hooks.closedToSetUp, PlaceSet.of(places, corners));
  }

  @Override
  public void robberVictims(Hook.RobberVictims victims) {
    hooks.robberVictims = author.add(hooks.robberVictims, victims);
  }

  @Override
  public void spare(BiPredicate<Game, Player> spared) {
    hooks.spares = author.add(hooks.spares, spared);
    robberVictims((game, hex, usual) -> Sets.filter(usual, found -> !spared.test(game, found)));
  }

  @Override
  public void routeJoin(Hook.RouteJoin join) {
    hooks.routeJoins = author.add(hooks.routeJoins, join);
  }

  @Override
  public void joinOnlyAtBuildings(Piece route) {
    checkArgument(route.isRoute(), "%s: a %s is no route piece", author.name(), route);
    hooks.separateRoutes.set(box.pieces.indexOf(route));
  }

  @Override
  public void waive(
      Refusal.Code rule,
      Piece piece,
      Collection<? extends Place> where,
      BiPredicate<Game, PlacedPiece> when) {
    checkArgument(
        PLACEMENT_RULES.contains(rule),
        "%s cannot waive %s; valid: %s",
        author.name(),
        rule,
        PLACEMENT_RULES);
    int kind = box.pieces.indexOf(piece);
    PlaceSet<Place> sites = sites(piece, where);
    hooks.waivers = concat(hooks.waivers, new Hooks.Waiver(rule, kind, sites, author.sign(when)));
    hooks.waiveConnection |= rule.equals(Refusal.Code.NOT_CONNECTED);
    if (kind < hooks.waivedPlaces.length) {
      hooks.waivedPlaces[kind] =
          IntStream.concat(
                  Arrays.stream(hooks.waivedPlaces[kind]), sites.stream().mapToInt(places::find))
              .distinct()
              .sorted()
              .toArray();
    }
  }

  @Override
  public void require(
      Piece piece, Collection<? extends Place> where, Requirement<PlacedPiece> rule) {
    hooks.placements =
        concat(
            hooks.placements,
            new Hooks.Placement(box.pieces.indexOf(piece), sites(piece, where), author.sign(rule)));
  }

  @Override
  public void waiveForCards(Refusal.Code rule, BiPredicate<Game, DevelopmentCard> when) {
    checkArgument(
        CARD_RULES.contains(rule),
        "%s cannot waive %s for cards; valid: %s",
        author.name(),
        rule,
        CARD_RULES);
    hooks.cardWaivers = concat(hooks.cardWaivers, new Hooks.CardWaiver(rule, author.sign(when)));
  }

  private PlaceSet<Place> sites(Piece piece, Collection<? extends Place> where) {
    for (Place place : where) {
      checkArgument(
          piece.site().isInstance(place), "%s: no %s stands on %s", author.name(), piece, place);
    }
    return PlaceSet.of(places, where);
  }

  @Override
  public <E extends Event> void on(Class<E> type, BiConsumer<Table, E> reaction) {
    hooks.reactions = concat(hooks.reactions, new Hooks.Reaction<>(type, author.sign(reaction)));
  }

  @Override
  public void onNumberOf(Hex hex, BiConsumer<Table, DiceRolled> reaction) {
    places.numberOf(hex);
    on(
        DiceRolled.class,
        (table, roll) -> {
          if (table.board().token(hex).orElse(0) == roll.dice().total()) {
            reaction.accept(table, roll);
          }
        });
  }

  @Override
  public void invariant(String fact, Predicate<Game> holds) {
    hooks.invariants =
        concat(hooks.invariants, new Hooks.Invariant(requireNonNull(fact), author.sign(holds)));
  }

  @Override
  public void deadEnd(BiPredicate<Game, Player> reached) {
    hooks.deadEnds = author.add(hooks.deadEnds, reached);
  }

  @Override
  public void onPosition(Consumer<Table> completion) {
    hooks.completions = author.add(hooks.completions, completion);
  }

  @Override
  public void showHands(Hook.Sight sight) {
    hooks.sights = author.add(hooks.sights, sight);
  }

  @Override
  public void holdings(Hook.Holdings holdings) {
    hooks.holdings = author.add(hooks.holdings, holdings);
  }

  @Override
  public void marks(Hook.Drawing drawing) {
    hooks.drawings = author.add(hooks.drawings, drawing);
  }

  @Override
  public void artwork(Hook.Artist artist) {
    hooks.artists = author.add(hooks.artists, artist);
  }

  @Override
  public void feature(String name, List<Axis> axes, Hook.Observer observer) {
    String full = author.name() + "/" + Words.checkName(name);
    for (AddedFeature other : hooks.features) {
      checkArgument(
          !other.name().equals(full), "%s adds the feature %s twice", author.name(), name);
    }
    hooks.features =
        concat(hooks.features, new AddedFeature(full, List.copyOf(axes), author.sign(observer)));
  }

  @Override
  public Notation notation() {
    return hooks.lines;
  }

  @Override
  public Help help() {
    return hooks.help;
  }
}
