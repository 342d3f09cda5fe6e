package io.github.catanengine.internal.ruleset;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Island;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.internal.text.Reserved;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.spi.ConfigException;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Variant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The components of a game with some variants, numbered and counted. */
public final class Box {
  // The base game's kinds have the same numbers in every box.
  public static final int KNIGHT = 0;
  public static final int VICTORY_POINT = 1;
  public static final int ROAD_BUILDING = 2;
  public static final int YEAR_OF_PLENTY = 3;
  public static final int MONOPOLY = 4;
  public static final int ROAD = 0;
  public static final int SETTLEMENT = 1;
  public static final int CITY = 2;

  private static final int BASE_RESOURCES = Resource.BASE.size();
  private static final int MOST_PIECES = 999;
  private static final int MOST_PIECE_KINDS = 100;
  private static final Box BASE = new Box(new Packing(List.of(), OptionalInt.empty()));

  public final Kinds<Resource> resources;
  public final Kinds<DevelopmentCard> developmentCards;
  public final Kinds<Piece> pieces;
  public final Kinds<Terrain> terrains;
  public final Lanes cardLanes;
  public final Lanes deckLanes;

  /** The bundle of all resource cards. */
  public final long bank;

  /** The bundle of all development cards. */
  public final long deck;

  /** The kinds of piece that are buildings, and those that cut routes. Only to be read. */
  public final int[] buildings;

  public final int[] blockers;

  public final List<String> neutrals;
  public final boolean allowsBlankHexes;

  private final List<Authored<Hook.Deal>> maps;
  private final Optional<Authored<Function<Board, Optional<Hex>>>> robberStart;
  private final long[][] incomes;
  private final int[] supplies;
  private final int[] yields;
  private final long[] costs;
  private final long developmentCardCost;
  private final Island island;
  private final Optional<String> islandFrom;
  private final List<BiFunction<Board, RandomGenerator, Board>> boardChanges;
  private final List<Packing.Seating> seatings;

  private Box(Packing packed) {
    resources = kinds("resource", packed.bank.keySet());
    developmentCards = kinds("development card", packed.deck.keySet());
    pieces = kinds("piece", packed.pieces.keySet());
    terrains = kinds("terrain", packed.terrains);
    cardLanes = new Lanes(packed.bank.values());
    deckLanes = new Lanes(packed.deck.values());
    bank = bundle(packed.bank, cardLanes);
    deck = bundle(packed.deck, deckLanes);
    checkArgument(
        pieces.size() <= MOST_PIECE_KINDS,
        "a game has %s kinds of piece at most",
        MOST_PIECE_KINDS);
    supplies = counts(packed.pieces, MOST_PIECES);
    buildings = piecesThat(Piece::isBuilding);
    blockers = piecesThat(Piece::cutsRoutes);
    neutrals = List.copyOf(packed.neutrals);
    allowsBlankHexes = packed.allowsBlankHexes;
    maps = List.copyOf(packed.maps);
    robberStart = packed.robberStart;
    island = packed.island;
    islandFrom = packed.islandFrom;
    boardChanges = List.copyOf(packed.boardChanges);
    seatings = List.copyOf(packed.seatings);

    costs = new long[pieces.size()];
    costs[ROAD] = pack(Cards.ofCounts(1, 1, 0, 0, 0));
    costs[SETTLEMENT] = pack(Cards.ofCounts(1, 1, 1, 1, 0));
    costs[CITY] = pack(Cards.ofCounts(0, 0, 0, 2, 3));
    packed.costs.forEach((piece, cost) -> costs[pieces.indexOf(piece)] = pack(cost));
    developmentCardCost = pack(Cards.ofCounts(0, 0, 1, 1, 1));
    yields =
        terrains.all().stream()
            .mapToInt(terrain -> terrain.resource().map(resources::indexOf).orElse(-1))
            .toArray();
    incomes = pieces.all().stream().map(this::incomesOf).toArray(long[][]::new);
  }

  /** Returns the box for variants in any order, and so many players. */
  public static Box of(List<Variant> variants, int players) {
    return variants.isEmpty()
        ? BASE
        : new Box(new Packing(inOrder(variants), OptionalInt.of(players)));
  }

  /** Returns the box for variants in any order, without what depends on the number of players. */
  public static Box of(List<Variant> variants) {
    return variants.isEmpty() ? BASE : new Box(new Packing(inOrder(variants), OptionalInt.empty()));
  }

  /** Returns variants in the order in which they compose, refusing two of one name. */
  public static ImmutableList<Variant> inOrder(List<Variant> variants) {
    Set<String> names = new HashSet<>();
    for (Variant variant : variants) {
      if (!names.add(variant.name())) {
        throw ConfigException.variant(
            List.of(variant.name()), "the variant " + variant.name() + " is given twice");
      }
    }
    return ImmutableList.sortedCopyOf(
        Comparator.comparingInt(Variant::order).thenComparing(Variant::name), variants);
  }

  private static <T> Kinds<T> kinds(String what, Collection<T> all) {
    Set<String> names = new HashSet<>();
    for (T kind : all) {
      String name = kind.toString();
      checkArgument(names.add(name), "two different kinds of %s are named %s", what, name);
      checkArgument(
          !Reserved.JOINERS.contains(name) && !Reserved.ALIASES.containsKey(name),
          "'%s' cannot name a %s: it is a word of the record format",
          name,
          what);
    }
    return new Kinds<>(what, all);
  }

  private static int[] counts(Map<?, Integer> supply, int most) {
    supply.forEach(
        (kind, count) ->
            checkArgument(
                count >= 0 && count <= most,
                "a game with %s kinds can have 0 to %s of %s, not %s",
                supply.size(),
                most,
                kind,
                count));
    return supply.values().stream().mapToInt(Integer::intValue).toArray();
  }

  private static long bundle(Map<?, Integer> supply, Lanes lanes) {
    int[] counts = counts(supply, lanes.capacity());
    return IntStream.range(0, counts.length).mapToLong(kind -> lanes.of(counts[kind], kind)).sum();
  }

  public void checkSeats(int players) {
    for (Packing.Seating seating : seatings) {
      seating.check(players);
    }
    if (players + neutrals.size() > Packing.MOST_SEATS) {
      throw ConfigException.seats(
          players,
          List.of(),
          "players and neutrals together are " + Packing.MOST_SEATS + " at most");
    }
  }

  /** Returns the fewest players that every variant takes. */
  public int leastSeats() {
    return seatings.stream().mapToInt(Packing.Seating::least).max().orElseThrow();
  }

  /** Returns the most players that every variant takes. */
  public int mostSeats() {
    return seatings.stream().mapToInt(Packing.Seating::most).min().orElseThrow();
  }

  public Island island() {
    return island;
  }

  /** Refuses the beginner board where a variant brings its own island. */
  public void checkFitsIsland(Board board) {
    if (islandFrom.isPresent() && board.hasLayoutOf(Board.beginner())) {
      throw ConfigException.board(
          List.of(islandFrom.get()),
          islandFrom.get()
              + " cannot be played on the beginner board; valid: variable, random or a custom one");
    }
  }

  /** Returns a named board as the variants rework it. */
  public Board rework(Board dealt, RandomGenerator random) {
    Board board = dealt;
    for (BiFunction<Board, RandomGenerator, Board> change : boardChanges) {
      board = change.apply(board, random);
    }
    return board;
  }

  /** Returns the kind of card that one of the game's terrains produces, or -1. */
  int resourceOf(int terrain) {
    return yields[terrain];
  }

  /** Returns how many pieces of a kind each player has in all. */
  public int supply(int piece) {
    return supplies[piece];
  }

  public long cost(int piece) {
    return costs[piece];
  }

  public long developmentCardCost() {
    return developmentCardCost;
  }

  /** Returns a kind among the cards that this game does not have, if there is one. */
  public Optional<Resource> strangerIn(Cards cards) {
    int known = 0;
    for (int kind = 0; kind < resources.size(); kind++) {
      known += cards.count(resources.get(kind));
    }
    return known == cards.size()
        ? Optional.empty()
        : cards.kinds().stream().filter(kind -> resources.find(kind) < 0).findFirst();
  }

  /** Returns the bundle of cards whose kinds the game must have. */
  public long pack(Cards cards) {
    int brick = cards.count(Resource.BRICK);
    int lumber = cards.count(Resource.LUMBER);
    int wool = cards.count(Resource.WOOL);
    int grain = cards.count(Resource.GRAIN);
    int ore = cards.count(Resource.ORE);
    Lanes lanes = cardLanes;
    long bundle =
        lanes.of(brick, 0)
            + lanes.of(lumber, 1)
            + lanes.of(wool, 2)
            + lanes.of(grain, 3)
            + lanes.of(ore, 4);
    if (brick + lumber + wool + grain + ore < cards.size()) {
      strangerIn(cards).ifPresent(resources::indexOf);
      for (int kind = BASE_RESOURCES; kind < resources.size(); kind++) {
        bundle += lanes.of(cards.count(resources.get(kind)), kind);
      }
    }
    return bundle;
  }

  public Cards unpack(long bundle) {
    Lanes lanes = cardLanes;
    Cards cards =
        Cards.ofCounts(
            lanes.count(bundle, 0),
            lanes.count(bundle, 1),
            lanes.count(bundle, 2),
            lanes.count(bundle, 3),
            lanes.count(bundle, 4));
    for (int kind = BASE_RESOURCES; kind < lanes.kinds(); kind++) {
      cards = cards.with(lanes.count(bundle, kind), resources.get(kind));
    }
    return cards;
  }

  /** Returns a bundle of development cards one by one, kind by kind. */
  public List<DevelopmentCard> unpackDeck(long bundle) {
    ImmutableList.Builder<DevelopmentCard> cards = ImmutableList.builder();
    for (int kind = 0; kind < deckLanes.kinds(); kind++) {
      cards.addAll(Collections.nCopies(deckLanes.count(bundle, kind), developmentCards.get(kind)));
    }
    return cards.build();
  }

  /** Returns the names of all components, as records spell them. */
  Set<String> words() {
    Set<String> words = new HashSet<>(neutrals);
    for (Kinds<?> kinds : List.of(resources, developmentCards, terrains)) {
      kinds.all().forEach(kind -> words.add(kind.toString()));
    }
    pieces.all().forEach(piece -> words.add(Words.plural(piece.name())));
    return words;
  }

  /** Returns what each kind of piece takes from each kind of terrain, only to be read. */
  public long[][] incomes() {
    return incomes;
  }

  private int[] piecesThat(Predicate<Piece> test) {
    return IntStream.range(0, pieces.size()).filter(i -> test.test(pieces.get(i))).toArray();
  }

  private long[] incomesOf(Piece piece) {
    return Arrays.stream(yields)
        .mapToLong(kind -> kind < 0 ? 0 : cardLanes.of(piece.production(), kind))
        .toArray();
  }

  /** Returns the map on which a game is played whose board is not spelled out, if there is one. */
  public Optional<Authored<Hook.Deal>> map() {
    List<String> bringers = new ArrayList<>(Lists.transform(maps, Authored::variant));
    islandFrom.ifPresent(bringers::add);
    if (bringers.size() > 1) {
      throw ConfigException.board(
          bringers, String.join(" and ", bringers) + " each bring a board, so spell one out");
    }
    return maps.stream().findFirst();
  }

  /** Returns where the robber starts on a board that does not place it, if on the board. */
  public Optional<Hex> robberStart(Board board) {
    return robberStart.isPresent()
        ? robberStart.get().ask(start -> start.apply(board))
        : board.hexesOf(Terrain.DESERT).stream().findFirst();
  }

  /** Returns a board that does not place the robber, with the robber where it then starts. */
  public Board withUsualRobber(Board.Builder board) {
    if (robberStart.isPresent()) {
      placeRobber(board, robberStart(board.robberOffBoard().build()));
    }
    return board.build();
  }

  /** Has the robber start on a hex, or with none off the board. */
  @CanIgnoreReturnValue
  public static Board.Builder placeRobber(Board.Builder board, Optional<Hex> hex) {
    return hex.isPresent() ? board.robber(hex.get()) : board.robberOffBoard();
  }

  /** Returns whether a variant deals the board, perhaps without the seed. */
  public boolean hasMap() {
    return !maps.isEmpty();
  }

  /** Refuses a board that has what no variant of the game allows. */
  public void checkBoard(Board board) {
    for (Hex hex : board.hexes()) {
      if (!allowsBlankHexes && board.terrain(hex).isNumbered() && board.token(hex).isEmpty()) {
        throw ConfigException.board(
            List.of(), hex + ": " + board.terrain(hex) + " needs a number token");
      }
    }
    if (robberStart.isEmpty() && !board.contains(board.robberStart())) {
      throw ConfigException.board(List.of(), "in this game the robber starts on the board");
    }
  }
}
