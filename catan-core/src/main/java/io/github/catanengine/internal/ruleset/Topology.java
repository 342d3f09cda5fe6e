package io.github.catanengine.internal.ruleset;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Iterables;
import com.google.common.collect.ObjectArrays;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The places of one shape of board as numbers, and which touch which. Corners come first, then
 * sides, then hexes. Hexes also have a number of their own, from 0. Callers only read the arrays.
 */
public final class Topology {
  // Boards of one shape share their list of hexes, so its identity is the key.
  private static final Cache<List<Hex>, Topology> KNOWN =
      CacheBuilder.newBuilder().weakKeys().maximumSize(32).build();

  public final int corners;
  public final int sides;
  public final int hexes;

  // The sets of all places of one sort, only to be read.
  public final long[] allCorners;
  public final long[] allSides;
  public final long[] allHexes;

  private final Place[] places;

  /** A hash table of place numbers, mostly -1. Variants look places up in the middle of a step. */
  private final short[] numbers;

  private final int[][] sidesAt;
  private final int[][] neighbors;
  private final int[][] hexesAt;
  private final int[][] cornersOf;
  private final int[] heads;
  private final int[] onwards;
  private @Nullable Surroundings surroundings;

  private Topology(Board board) {
    corners = board.corners().size();
    sides = board.sides().size();
    hexes = board.hexes().size();
    places =
        Iterables.toArray(
            Iterables.<Place>concat(board.corners(), board.sides(), board.hexes()), Place.class);
    allCorners = range(0, corners);
    allSides = range(corners, firstHex());
    allHexes = range(firstHex(), places.length);
    numbers = new short[8 * Integer.highestOneBit(places.length)];
    Arrays.fill(numbers, (short) -1);
    for (int place = 0; place < places.length; place++) {
      numbers[slotOf(places[place])] = (short) place;
    }
    sidesAt = table(board.corners(), board::sidesAt, 0);
    neighbors = table(board.corners(), board::neighbors, 0);
    cornersOf = table(board.hexes(), Hex::corners, 0);
    hexesAt =
        ObjectArrays.concat(
            table(board.corners(), board::hexesAt, firstHex()),
            table(board.sides(), board::hexesAt, firstHex()),
            int[].class);
    heads = new int[2 * firstHex()];
    for (int side = corners; side < firstHex(); side++) {
      heads[way(side)] = find(side(side).corners().get(0));
      heads[back(way(side))] = find(side(side).corners().get(1));
    }
    onwards = new int[2 * heads.length];
    for (int way = way(corners); way < heads.length; way++) {
      int corner = heads[way];
      int arrival = sideOf(way);
      int[] ways =
          Arrays.stream(sidesAt[corner])
              .filter(side -> side != arrival)
              .map(side -> wayFrom(corner, side))
              .toArray();
      onwards[2 * way] = ways[0];
      onwards[2 * way + 1] = ways.length > 1 ? ways[1] : way(corner);
    }
  }

  public static Topology of(Board board) {
    Topology known = KNOWN.getIfPresent(board.hexes());
    if (known == null) {
      known = new Topology(board);
      KNOWN.put(board.hexes(), known);
    }
    return known;
  }

  private long[] range(int from, int to) {
    long[] words = Bits.all(places.length);
    Bits.keep(words, from, to);
    return words;
  }

  private <P> int[][] table(List<P> from, Function<P, List<? extends Place>> to, int first) {
    return from.stream()
        .map(place -> to.apply(place).stream().mapToInt(other -> find(other) - first).toArray())
        .toArray(int[][]::new);
  }

  public int size() {
    return places.length;
  }

  /** Returns the place number of hex 0, which is also how many corners and sides there are. */
  public int firstHex() {
    return corners + sides;
  }

  /** Returns a place's number, or -1 if it is off the board. */
  public int find(Place place) {
    return numbers[slotOf(place)];
  }

  /** Returns where a place is in the table, or the empty slot where it would be. */
  private int slotOf(Place place) {
    int last = numbers.length - 1;
    int slot = place.hashCode() >>> Integer.numberOfLeadingZeros(last);
    while (numbers[slot] >= 0 && !places[numbers[slot]].equals(place)) {
      slot = (slot + 1) & last;
    }
    return slot;
  }

  /** Returns a place in the board's own spelling, if it is on the board. */
  public Place canonical(Place place) {
    int number = find(place);
    return number < 0 ? place : places[number];
  }

  /** Returns the number of a place that must be on the board. */
  @CanIgnoreReturnValue
  public int numberOf(Place place) {
    int number = find(place);
    checkArgument(number >= 0, "%s is not on the board", place);
    return number;
  }

  /** Returns the number among hexes of one that must be on the board. */
  public int hexNumber(Hex hex) {
    return numberOf(hex) - firstHex();
  }

  public Place place(int place) {
    return places[place];
  }

  public Corner corner(int corner) {
    return (Corner) places[corner];
  }

  public Side side(int side) {
    return (Side) places[side];
  }

  public Hex hex(int hex) {
    return (Hex) places[firstHex() + hex];
  }

  public boolean isCorner(int place) {
    return place < corners;
  }

  public int[] sidesAt(int corner) {
    return sidesAt[corner];
  }

  public int[] neighbors(int corner) {
    return neighbors[corner];
  }

  /** Returns the hexes that touch a corner or a side. */
  public int[] hexesAt(int place) {
    return hexesAt[place];
  }

  public int[] cornersOf(int hex) {
    return cornersOf[hex];
  }

  /** Returns end 0 or end 1 of a side. */
  public int end(int side, int which) {
    return heads[way(side) + which];
  }

  /** Returns a <em>way</em>: a side walked in one direction. */
  public static int way(int side) {
    return 2 * side;
  }

  /** Returns the way that leaves a corner along one of its sides. */
  public int wayFrom(int corner, int side) {
    return heads[way(side)] == corner ? back(way(side)) : way(side);
  }

  public static int back(int way) {
    return way ^ 1;
  }

  public static int sideOf(int way) {
    return way >>> 1;
  }

  /** Returns the corner to which a way leads. */
  public int head(int way) {
    return heads[way];
  }

  /**
   * Returns way 0 or way 1 that goes on from a way. Where the coast leaves only one, the "side" of
   * the other is the corner itself, on which no route lies.
   */
  public int onward(int way, int which) {
    return onwards[2 * way + which];
  }

  public int otherEnd(int side, int corner) {
    return end(side, 0) + end(side, 1) - corner;
  }

  /** Returns the words of a set of places that has none. */
  public long[] emptySet() {
    return new long[Bits.words(places.length)];
  }

  boolean hasShapeOf(Topology other) {
    return this == other || Arrays.equals(places, other.places);
  }

  /** Returns what only variants ask for. Threads may race to make it, as it is immutable. */
  Surroundings surroundings() {
    Surroundings known = surroundings;
    if (known == null) {
      known = new Surroundings(this);
      surroundings = known;
    }
    return known;
  }
}
