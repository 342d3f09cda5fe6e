package io.github.catanengine.board;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import io.github.catanengine.internal.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A kind of piece that players put on the board. Variants may add kinds. A place holds one piece at
 * most. Kinds are equal when name and properties are.
 */
public final class Piece {
  /** Lies on a side and counts for Longest Road. */
  public static final Piece ROAD = route("road");

  /** Worth a point, and takes one card from each hex. */
  public static final Piece SETTLEMENT = building("settlement", 1, 1);

  /** Worth two points, and takes two cards from each hex. */
  public static final Piece CITY = building("city", 2, 2);

  /** The three pieces of the base game. */
  public static final List<Piece> BASE = ImmutableList.of(ROAD, SETTLEMENT, CITY);

  private enum Role {
    ROUTE,
    BUILDING,
    BLOCKER,
    MARKER
  }

  private final String name;
  private final Class<? extends Place> site;
  private final Role role;
  private final int points;
  private final int production;

  private Piece(String name, Class<? extends Place> site, Role role, int points, int production) {
    this.name = Words.checkName(name);
    this.site = site;
    this.role = role;
    this.points = points;
    this.production = production;
  }

  /**
   * Returns a piece for sides that counts in its owner's road length and, like a road, lets them
   * settle at its ends.
   */
  public static Piece route(String name) {
    return new Piece(name, Side.class, Role.ROUTE, 0, 0);
  }

  /**
   * Returns a piece for corners to which every rule about buildings applies: it scores, produces,
   * uses harbors, can be robbed, keeps others at a distance and cuts their roads.
   *
   * @param production how many cards it takes from each hex
   * @throws IllegalArgumentException unless both numbers are from 0 to 9
   */
  public static Piece building(String name, int points, int production) {
    checkArgument(
        points >= 0 && points <= 9 && production >= 0 && production <= 9,
        "a building's points and production are from 0 to 9");
    return new Piece(name, Corner.class, Role.BUILDING, points, production);
  }

  /** Returns a piece for corners that is no building, but cuts opposing roads as one does. */
  public static Piece blocker(String name) {
    return new Piece(name, Corner.class, Role.BLOCKER, 0, 0);
  }

  /**
   * Returns a piece that only takes up its place.
   *
   * @param site {@code Hex.class}, {@code Corner.class} or {@code Side.class}
   */
  public static Piece marker(String name, Class<? extends Place> site) {
    checkArgument(site != Place.class, "a marker stands on hexes, on corners or on sides");
    return new Piece(name, site, Role.MARKER, 0, 0);
  }

  /** Returns the name that records use. */
  public String name() {
    return name;
  }

  /** Returns the kind of place on which it stands. */
  public Class<? extends Place> site() {
    return site;
  }

  /** Returns whether it counts in its owner's road length. */
  public boolean isRoute() {
    return role == Role.ROUTE;
  }

  /** Returns whether the rules about buildings apply to it. */
  public boolean isBuilding() {
    return role == Role.BUILDING;
  }

  /** Returns whether opposing roads end at it. */
  public boolean cutsRoutes() {
    return role == Role.BUILDING || role == Role.BLOCKER;
  }

  /** Returns the points that it is worth on the board. */
  public int points() {
    return points;
  }

  /** Returns how many cards it takes from a hex whose number is rolled. */
  public int production() {
    return production;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Piece that
            && role == that.role
            && points == that.points
            && production == that.production
            && site == that.site
            && name.equals(that.name));
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
