package io.github.catanengine.internal.ruleset;

import io.github.catanengine.board.Board;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.internal.random.SeededRandom;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One board's terrain, tokens and harbors, by the numbers of its {@link Topology}. */
public final class Layout {
  /** What ends the hexes of a number. */
  public static final int END = -1;

  public final Board board;
  private final Topology places;

  /** One longer than the board, as the robber that is off it stands past the last hex. */
  private final int[] tokens;

  private final int[] terrains;
  private final long[][] incomes;
  private final int[] resources;
  private final long[] land;
  private final long[] robberLand;
  private final long[] shore;
  private final int[] firstNumbered = new int[13];
  private final int[] nextNumbered;
  private final @Nullable Harbor[] harbors;

  /** For each harbor, its side and then the kind of card that it takes, or -1 for any. */
  private final int[] harborList;

  private final int changedNumbers;
  private final int steppedNumbers;
  private final int[] followers;
  private final @Nullable PlaceSet<?>[] terrainSets;
  private @Nullable PlaceSet<Hex> landSet;
  private @Nullable PlaceSet<Hex> robberLandSet;
  private volatile long key;

  public Layout(Board board, Topology places, Box box, Hooks hooks) {
    this.board = board;
    this.places = places;
    tokens = new int[places.hexes + 1];
    terrains = new int[places.hexes];
    incomes = hooks.incomes == null ? box.incomes() : hooks.incomes;
    resources = new int[places.hexes];
    land = new long[Bits.words(places.hexes)];
    nextNumbered = new int[places.hexes];
    Arrays.fill(firstNumbered, END);
    boolean dry = true;
    for (int hex = places.hexes - 1; hex >= 0; hex--) {
      Terrain terrain = board.terrain(places.hex(hex));
      terrains[hex] = box.terrains.indexOf(terrain);
      tokens[hex] = board.token(places.hex(hex)).orElse(0);
      resources[hex] = tokens[hex] == 0 ? -1 : box.resourceOf(terrains[hex]);
      Bits.set(land, 0, hex, terrain.isLand());
      dry &= terrain.isLand();
      nextNumbered[hex] = firstNumbered[tokens[hex]];
      firstNumbered[tokens[hex]] = hex;
    }
    shore = Bits.all(places.firstHex());
    for (int place = 0; !dry && place < places.firstHex(); place++) {
      Bits.set(shore, 0, place, isBesideLand(place));
    }
    harbors = new Harbor[places.firstHex()];
    harborList = new int[2 * board.harbors().size()];
    int next = 0;
    for (Map.Entry<Side, Harbor> harbor : board.harbors().entrySet()) {
      int side = places.numberOf(harbor.getKey());
      harbors[side] = harbor.getValue();
      harborList[next++] = side;
      harborList[next++] = harbor.getValue().resource().map(box.resources::indexOf).orElse(-1);
    }
    robberLand = hooks.closedToRobber.length == 0 ? land : openToRobber(hooks);
    int changed = 0;
    for (Hooks.Yield change : hooks.yields) {
      changed |= numbersOn(change.hexes());
    }
    changedNumbers = changed;
    terrainSets = new PlaceSet<?>[box.terrains.size()];
    int followed = hooks.sequence.amendsRolls ? -1 : 0;
    followers = new int[hooks.sequence.following.length];
    for (int step = 0; step < followers.length; step++) {
      followers[step] = watchedNumbers(hooks.sequence.following[step], box);
      followed |= followers[step];
    }
    steppedNumbers = followed;
  }

  private int watchedNumbers(StepPlan plan, Box box) {
    if (plan.watchedTerrain != null) {
      return numbersOn(hexesOf(box.terrains.indexOf(plan.watchedTerrain)));
    }
    return plan.watched == null ? -1 : numbersOn(plan.watched);
  }

  private boolean isBesideLand(int place) {
    boolean beside = false;
    for (int hex : places.hexesAt(place)) {
      beside |= isLand(hex);
    }
    return beside;
  }

  private long[] openToRobber(Hooks hooks) {
    long[] open = land.clone();
    for (Authored<PlaceSet<Hex>> closed : hooks.closedToRobber) {
      closed.hook().forEach(hex -> Bits.clear(open, 0, places.hexNumber(hex)));
    }
    return open;
  }

  /** Returns a hash of the board. Threads may race to find it. */
  public long key() {
    long sum = key;
    if (sum == 0) {
      for (int hex = 0; hex < places.hexes; hex++) {
        sum += SeededRandom.derive(places.firstHex() + hex, terrains[hex] * 16L + tokens[hex]);
      }
      for (int harbor = 0; harbor < harborCount(); harbor++) {
        sum += SeededRandom.derive(harborSide(harbor), harborKind(harbor));
      }
      key = sum;
    }
    return sum;
  }

  /** Returns a hex's number, or 0. */
  public int token(int hex) {
    return tokens[hex];
  }

  /** Returns the number of a hex's terrain in the box. */
  public int terrain(int hex) {
    return terrains[hex];
  }

  /** Returns the kind of card that a hex produces, or -1. */
  public int resource(int hex) {
    return resources[hex];
  }

  /** Returns the bundle that a kind of building takes from a hex whose number is rolled. */
  public long income(int piece, int hex) {
    return incomes[piece][terrains[hex]];
  }

  /** Returns the first hex with a number, or END. */
  public int firstNumbered(int number) {
    return firstNumbered[number];
  }

  /** Returns the next hex with the same number, or END. */
  public int nextNumbered(int hex) {
    return nextNumbered[hex];
  }

  /** Returns a bit for each number that one of some hexes has. */
  private int numbersOn(PlaceSet<Hex> hexes) {
    int numbers = 0;
    for (int place = hexes.next(0); place >= 0; place = hexes.next(place + 1)) {
      numbers |= 1 << tokens[place - places.firstHex()];
    }
    return numbers;
  }

  /** Returns a bit for each number whose production one of the following steps follows. */
  public int numbersFollowedBy(int step) {
    return followers[step];
  }

  /** Returns the hexes of a terrain. Threads may race to make the set, as it is immutable. */
  @SuppressWarnings("unchecked") // The array holds only sets of hexes.
  public PlaceSet<Hex> hexesOf(int terrain) {
    PlaceSet<?> known = terrainSets[terrain];
    if (known == null) {
      known = PlaceSet.ofHexes(places, hex -> terrains[hex] == terrain);
      terrainSets[terrain] = known;
    }
    return (PlaceSet<Hex>) known;
  }

  /** Returns the hexes of land, in the same way. */
  public PlaceSet<Hex> land() {
    PlaceSet<Hex> known = landSet;
    if (known == null) {
      known = PlaceSet.ofHexes(places, this::isLand);
      landSet = known;
    }
    return known;
  }

  /** Returns whether a variant's hook changes what some hex with this number produces. */
  public boolean isChanged(int number) {
    return (changedNumbers >>> number & 1) != 0;
  }

  /**
   * Returns whether a variant has a say in the steps between a roll of a number and the main phase.
   */
  public boolean hasSteps(int number) {
    return (steppedNumbers >>> number & 1) != 0;
  }

  public boolean isLand(int hex) {
    return Bits.get(land, 0, hex);
  }

  public boolean isRobberLand(int hex) {
    return Bits.get(robberLand, 0, hex);
  }

  /** Returns one word of the set of hexes where the robber may stand. */
  public long robberLand(int word) {
    return robberLand[word];
  }

  /** Returns that whole set. Threads may race to make it. */
  public PlaceSet<Hex> robberLand() {
    PlaceSet<Hex> known = robberLandSet;
    if (known == null) {
      known = PlaceSet.ofHexes(places, this::isRobberLand);
      robberLandSet = known;
    }
    return known;
  }

  /** Returns the set of corners and sides that have land beside them, only to be read. */
  public long[] shore() {
    return shore;
  }

  public boolean touchesLand(int place) {
    return Bits.get(shore, 0, place);
  }

  public int harborCount() {
    return harborList.length / 2;
  }

  public int harborSide(int harbor) {
    return harborList[2 * harbor];
  }

  /** Returns the kind of card that a harbor takes, or -1 if it takes any. */
  public int harborKind(int harbor) {
    return harborList[2 * harbor + 1];
  }

  public @Nullable Harbor harborOn(int side) {
    return harbors[side];
  }
}
