package io.github.catanengine.internal.ruleset;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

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
import io.github.catanengine.spi.Equipment;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Variant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** A box being filled: first by the base game, then by each variant. */
final class Packing implements Equipment {
  static final int MOST_SEATS = 15;

  final Map<Resource, Integer> bank = new TreeMap<>();
  final Map<DevelopmentCard, Integer> deck = new LinkedHashMap<>();
  final Map<Piece, Integer> pieces = new LinkedHashMap<>();
  final Set<Terrain> terrains = new LinkedHashSet<>(Terrain.BASE);
  final List<BiFunction<Board, RandomGenerator, Board>> boardChanges = new ArrayList<>();
  final List<Seating> seatings = new ArrayList<>();
  final Map<Piece, Cards> costs = new LinkedHashMap<>();
  final List<String> neutrals = new ArrayList<>();
  final List<Authored<Hook.Deal>> maps = new ArrayList<>();
  Optional<Authored<Function<Board, Optional<Hex>>>> robberStart = Optional.empty();
  boolean allowsBlankHexes;
  Island island = Island.standard();
  Optional<String> islandFrom = Optional.empty();

  private final List<Variant> variants;
  private final OptionalInt players;
  private final Map<String, Integer> addedSeats = new LinkedHashMap<>();
  private String packer = "the base game";
  private boolean hasDeck = true;

  /** How many may play, and who says so. */
  record Seating(List<String> by, int least, int most) {
    void check(int players) {
      if (players < least || players > most) {
        String game = by.isEmpty() ? "the base game" : String.join(" with ", by);
        throw ConfigException.seats(
            players, by, game + " is for " + least + " to " + most + " players, not " + players);
      }
    }
  }

  Packing(List<Variant> variants, OptionalInt players) {
    this.players = players;
    this.variants = variants;
    Resource.BASE.forEach(resource -> addResources(19, resource));
    addDevelopmentCards(14, DevelopmentCard.KNIGHT);
    addDevelopmentCards(5, DevelopmentCard.VICTORY_POINT);
    addDevelopmentCards(2, DevelopmentCard.ROAD_BUILDING);
    addDevelopmentCards(2, DevelopmentCard.YEAR_OF_PLENTY);
    addDevelopmentCards(2, DevelopmentCard.MONOPOLY);
    addPieces(15, Piece.ROAD);
    addPieces(5, Piece.SETTLEMENT);
    addPieces(4, Piece.CITY);
    for (Variant variant : variants) {
      packer = variant.name();
      Authored.configure(packer, () -> packBy(variant));
    }
    if (!hasDeck) {
      deck.replaceAll((card, count) -> 0);
    }
    if (seatings.isEmpty()) {
      seatings.add(new Seating(List.of(), 2, 4));
    }
    seatings.replaceAll(this::withAddedSeats);
  }

  private Seating withAddedSeats(Seating seating) {
    List<String> by =
        Stream.concat(seating.by().stream(), addedSeats.keySet().stream()).distinct().toList();
    int most = seating.most() + addedSeats.values().stream().mapToInt(Integer::intValue).sum();
    if (most < seating.least()) {
      throw ConfigException.variant(
          by,
          String.join(" with ", by)
              + " seats "
              + most
              + " at most, but needs "
              + seating.least()
              + " players");
    }
    return new Seating(by, seating.least(), Math.min(most, MOST_SEATS));
  }

  @Override
  public void addSeats(int count) {
    addedSeats.merge(packer, count, Integer::sum);
  }

  @Override
  public void forPlayers(IntConsumer changes) {
    players.ifPresent(changes);
  }

  private Variant packBy(Variant variant) {
    variant.equip(this);
    return variant;
  }

  @Override
  public void seats(int least, int most) {
    checkArgument(
        least >= 2 && least <= most && most <= MOST_SEATS,
        "%s: a game seats 2 to %s players",
        packer,
        MOST_SEATS);
    seatings.add(new Seating(List.of(packer), least, most));
  }

  @Override
  public void addResources(int count, Resource resource) {
    bank.merge(resource, count, Integer::sum);
  }

  @Override
  public void addDevelopmentCards(int count, DevelopmentCard card) {
    deck.merge(card, count, Integer::sum);
  }

  @Override
  public void removeDevelopmentCards() {
    hasDeck = false;
  }

  @Override
  public List<Variant> variants() {
    return variants;
  }

  @Override
  public void addPieces(int count, Piece piece) {
    pieces.merge(piece, count, Integer::sum);
  }

  @Override
  public void addTerrain(Terrain terrain) {
    terrains.add(terrain);
  }

  @Override
  public void island(Island other) {
    if (islandFrom.isPresent()) {
      throw ConfigException.variant(
          List.of(islandFrom.get(), packer),
          islandFrom.get() + " and " + packer + " each bring an island");
    }
    island = requireNonNull(other);
    islandFrom = Optional.of(packer);
  }

  @Override
  public void changeBoard(BiFunction<Board, RandomGenerator, Board> change) {
    String variant = packer;
    requireNonNull(change);
    boardChanges.add(
        (board, random) -> Authored.configure(variant, () -> change.apply(board, random)));
  }

  @Override
  public void conflictsWith(String variant) {
    if (variants.stream().anyMatch(other -> other.name().equals(variant))) {
      throw ConfigException.variant(
          List.of(packer, variant), packer + " cannot be combined with " + variant);
    }
  }

  @Override
  public void addPieces(int count, Piece piece, Cards cost) {
    addPieces(count, piece);
    costs.put(piece, requireNonNull(cost));
  }

  @Override
  public void addNeutral(String name) {
    checkArgument(
        !Reserved.isWord(Words.checkName(name)) && !neutrals.contains(name),
        "%s: '%s' cannot name a neutral player",
        packer,
        name);
    neutrals.add(name);
  }

  @Override
  public void allowBlankHexes() {
    allowsBlankHexes = true;
  }

  @Override
  public void robberStart(Function<Board, Optional<Hex>> start) {
    robberStart = Optional.of(new Authored<>(packer, requireNonNull(start)));
  }

  @Override
  public void map(Hook.Deal map) {
    maps.add(new Authored<>(packer, requireNonNull(map)));
  }
}
