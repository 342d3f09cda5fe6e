package io.github.catanengine.internal.state;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.board.Piece;
import io.github.catanengine.internal.ruleset.Layout;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Topology;
import io.github.catanengine.model.PlacedPiece;
import java.util.Arrays;

/**
 * The part of a state that changes only with building and awards: the board, what stands where, and
 * what each owner has of it. States share it until one of them changes it.
 */
public final class Pieces {
  // A place's cell is 0 when free, and otherwise the owner's seat + 1, four flags and the kind.
  private static final int OWNER = 0xF;
  private static final int ROUTE = 0x10;
  private static final int CUTS = 0x20;
  private static final int BUILDING = 0x40;
  private static final int SEPARATE = BUILDING << 1;
  private static final int KIND_SHIFT = 8;

  // Each seat has a row of cells after the places. The awards' holders come last.
  private static final int POINTS = 0;
  private static final int ROAD_LENGTH = 1;
  private static final int LEFT = 2;

  private final short[] cells;
  private Layout layout;
  private final Reach reach;
  private Estates estates;
  private boolean sharesEstates;
  private final int firstRow;
  private final int rowLength;

  /** The sum of the terms of all that has changed in the cells, but for what follows from that. */
  private long key;

  Pieces(Ruleset rules) {
    firstRow = rules.places.size();
    rowLength = LEFT + rules.box.pieces.size();
    cells = new short[row(rules.owners) + rules.hooks.awards.size()];
    for (int seat = 0; seat < rules.owners; seat++) {
      for (int piece = 0; piece < rules.box.pieces.size(); piece++) {
        cells[row(seat) + LEFT + piece] = (short) rules.box.supply(piece);
      }
    }
    layout = rules.firstLayout;
    reach = new Reach(rules, layout);
    estates = new Estates(rules);
  }

  /**
   * Copies pieces that will never change again. Roads leave the estates as they are, so those stay
   * shared.
   */
  Pieces(Pieces frozen) {
    cells = frozen.cells.clone();
    layout = frozen.layout;
    reach = new Reach(frozen.reach);
    estates = frozen.estates;
    sharesEstates = true;
    firstRow = frozen.firstRow;
    rowLength = frozen.rowLength;
    key = frozen.key;
  }

  /** Becomes a copy of others of the same sizes. */
  void copyFrom(Pieces other) {
    System.arraycopy(other.cells, 0, cells, 0, cells.length);
    layout = other.layout;
    key = other.key;
    reach.copyFrom(other.reach);
    estatesToChange().copyFrom(other.estates);
  }

  @CanIgnoreReturnValue
  Estates estatesToChange() {
    if (sharesEstates) {
      estates = new Estates(estates);
      sharesEstates = false;
    }
    return estates;
  }

  private int row(int seat) {
    return firstRow + seat * rowLength;
  }

  public Layout layout() {
    return layout;
  }

  public Reach reach() {
    return reach;
  }

  public Estates estates() {
    return estates;
  }

  public boolean isFree(int place) {
    return cells[place] == 0;
  }

  /** Returns the seat of the piece on a place, or NOBODY. */
  public int owner(int place) {
    return (cells[place] & OWNER) - 1;
  }

  /** Returns the kind of the piece on a place that has one. */
  public int kind(int place) {
    return cells[place] >> KIND_SHIFT;
  }

  public boolean has(int seat, int piece, int place) {
    return owner(place) == seat && kind(place) == piece;
  }

  public boolean hasBuilding(int corner) {
    return (cells[corner] & BUILDING) != 0;
  }

  /** Returns a corner next to one that has a building, or NONE. */
  public int builtNeighbor(Topology places, int corner) {
    for (int neighbor : places.neighbors(corner)) {
      if (hasBuilding(neighbor)) {
        return neighbor;
      }
    }
    return State.NONE;
  }

  /** Returns whether a side holds a piece of a seat's routes that no search is standing on. */
  public boolean isRouteOf(int seat, int side) {
    return (cells[side] & (ROUTE | OWNER)) == (ROUTE | (seat + 1));
  }

  /** Returns whether two or more of a seat's route pieces meet at a corner. */
  public boolean routesMeet(Ruleset rules, int seat, int corner) {
    int routes = 0;
    for (int side : rules.places.sidesAt(corner)) {
      routes += isRouteOf(seat, side) ? 1 : 0;
    }
    return routes > 1;
  }

  /** Returns whether an opponent's piece on a corner ends a seat's roads there. */
  public boolean isBlocked(int seat, int corner) {
    return (cells[corner] & CUTS) != 0 && owner(corner) != seat;
  }

  /**
   * Returns 1 if the route piece on a side links up at a corner with one on the next, and else 0.
   * Both must be one owner's, with no search standing on them. A kind that is separate links up
   * with another kind only at a building.
   */
  public int links(int side, int corner, int next) {
    int separate = (cells[side] | cells[next]) & ~(cells[corner] << 1) & SEPARATE;
    // Negated, that flag covers the bits of the kind too. There is no branch to mispredict.
    int difference = (cells[side] ^ cells[next]) & (ROUTE | OWNER | -separate);
    return (difference - 1) >>> 31;
  }

  /** Takes a route piece out of a search, or puts it back. Only for pieces that are not shared. */
  public void toggleWalked(int side) {
    cells[side] = (short) (cells[side] ^ ROUTE);
  }

  /** Returns a seat's points for pieces and awards. */
  public int points(int seat) {
    return cells[row(seat) + POINTS];
  }

  public int roadLength(int seat) {
    return cells[row(seat) + ROAD_LENGTH];
  }

  public int left(int seat, int piece) {
    return cells[row(seat) + LEFT + piece];
  }

  /** Returns the seat that holds an award, or NOBODY. */
  public int holder(int award) {
    return cells[cells.length - 1 - award] - 1;
  }

  /** Puts a piece on a free place, or a city on its owner's settlement. */
  void put(Ruleset rules, int seat, int kind, int place) {
    int replaced = isFree(place) ? State.NONE : kind(place);
    if (replaced != State.NONE) {
      count(rules, seat, replaced, -1);
    }
    Piece piece = rules.box.pieces.get(kind);
    int flags =
        (piece.isRoute() ? ROUTE : 0)
            | (piece.cutsRoutes() ? CUTS : 0)
            | (piece.isBuilding() ? BUILDING : 0)
            | (rules.partsRoutes && rules.hooks.separateRoutes.get(kind) ? SEPARATE : 0);
    set(place, kind << KIND_SHIFT | flags | (seat + 1));
    count(rules, seat, kind, 1);
    if (place < rules.places.firstHex()) {
      reach.add(rules.places, this, place);
    }
    if (replaced != State.NONE && rules.hooks.incomes != null) {
      deriveEstates(rules);
    } else {
      addEstate(rules, place, replaced);
    }
  }

  private void addEstate(Ruleset rules, int place, int replaced) {
    if (hasBuilding(place) && owner(place) < rules.seats) {
      estatesToChange().add(rules, layout, owner(place), place, kind(place), replaced);
    }
  }

  private void deriveAll(Ruleset rules) {
    reach.clear(layout);
    for (int place = 0; place < rules.places.firstHex(); place++) {
      if (!isFree(place)) {
        reach.add(rules.places, this, place);
      }
    }
    deriveEstates(rules);
  }

  private void deriveEstates(Ruleset rules) {
    estatesToChange().clear(rules);
    for (int corner = 0; corner < rules.places.corners; corner++) {
      addEstate(rules, corner, State.NONE);
    }
  }

  void remove(Ruleset rules, int place) {
    int seat = owner(place);
    int kind = kind(place);
    boolean building = hasBuilding(place);
    count(rules, seat, kind, -1);
    set(place, 0);
    if (building) {
      deriveAll(rules);
    } else if (place < rules.places.firstHex()) {
      reach.remove(rules.places, this, seat, kind, place);
    }
  }

  void lay(Ruleset rules, Layout other) {
    boolean sameLand = Arrays.equals(layout.shore(), other.shore());
    layout = other;
    if (sameLand) {
      deriveEstates(rules);
    } else {
      deriveAll(rules);
    }
  }

  void addToSupply(int seat, int kind, int count) {
    add(row(seat) + LEFT + kind, count);
    key += count * Identity.term(row(seat) + LEFT + kind, 0);
  }

  private void count(Ruleset rules, int seat, int kind, int placed) {
    add(row(seat) + LEFT + kind, -placed);
    add(row(seat) + POINTS, placed * rules.box.pieces.get(kind).points());
  }

  /** Writes a place's cell or an award's. An empty one has no term. */
  private void set(int cell, int value) {
    key += term(cell, value) - term(cell, cells[cell]);
    cells[cell] = (short) value;
  }

  private static long term(int cell, int value) {
    return value == 0 ? 0 : Identity.term(cell, value);
  }

  private void add(int cell, int amount) {
    cells[cell] = (short) (cells[cell] + amount);
  }

  void setRoadLength(int seat, int length) {
    cells[row(seat) + ROAD_LENGTH] = (short) length;
  }

  void setHolder(Ruleset rules, int award, int seat) {
    int points = rules.hooks.awards.get(award).points();
    if (holder(award) != Seats.NOBODY) {
      add(row(holder(award)) + POINTS, -points);
    }
    if (seat != Seats.NOBODY) {
      add(row(seat) + POINTS, points);
    }
    set(cells.length - 1 - award, seat + 1);
  }

  /** Returns the piece on a place that has one. */
  public PlacedPiece describe(Ruleset rules, int place) {
    return PlacedPiece.of(
        rules.player(owner(place)), rules.box.pieces.get(kind(place)), rules.places.place(place));
  }

  /** Compares the cells and the board. Reach and estates follow from them. */
  boolean isSameAs(Pieces other) {
    return Arrays.equals(cells, other.cells) && layout.board.equals(other.layout.board);
  }

  /** Hashes the cells, among pieces of one ruleset. */
  long key() {
    return key;
  }
}
