package io.github.catanengine.internal.ruleset;

import io.github.catanengine.board.Board;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One board's terrain, tokens and harbors, by the numbers of its {@link Topology}. */
public final class Layout {
  private static final int[] NO_HEXES = {};

  private final Topology places;
  private final int[] tokens;
  private final int[] resources;
  private final boolean[] land;
  private final boolean allLand;
  private final int[][] hexesByNumber = new int[13][];
  private final @Nullable Harbor[] harbors;

  Layout(Board board, Topology places, Box box) {
    this.places = places;
    tokens = new int[places.hexes];
    resources = new int[places.hexes];
    land = new boolean[places.hexes];
    Arrays.fill(hexesByNumber, NO_HEXES);
    boolean dry = true;
    for (int hex = 0; hex < places.hexes; hex++) {
      Terrain terrain = box.terrains.get(box.terrains.indexOf(board.terrain(places.hex(hex))));
      resources[hex] = terrain.resource().map(box.resources::indexOf).orElse(-1);
      land[hex] = terrain.isLand();
      dry &= land[hex];
      tokens[hex] = board.token(places.hex(hex)).orElse(0);
      int[] others = hexesByNumber[tokens[hex]];
      hexesByNumber[tokens[hex]] = Arrays.copyOf(others, others.length + 1);
      hexesByNumber[tokens[hex]][others.length] = hex;
    }
    allLand = dry;
    harbors = new Harbor[places.firstHex()];
    for (Map.Entry<Side, Harbor> harbor : board.harbors().entrySet()) {
      harbor.getValue().resource().ifPresent(box.resources::indexOf);
      harbors[places.numberOf(harbor.getKey())] = harbor.getValue();
    }
  }

  /** Returns a hex's number, or 0. */
  public int token(int hex) {
    return tokens[hex];
  }

  /** Returns the kind of card that a hex produces, or -1. */
  public int resource(int hex) {
    return resources[hex];
  }

  public int[] hexesNumbered(int number) {
    return hexesByNumber[number];
  }

  public boolean isLand(int hex) {
    return land[hex];
  }

  public boolean isAllLand() {
    return allLand;
  }

  /** Returns whether a corner or a side has land beside it. */
  public boolean touchesLand(int place) {
    if (allLand) {
      return true;
    }
    for (int hex : places.hexesAt(place)) {
      if (land[hex]) {
        return true;
      }
    }
    return false;
  }

  public @Nullable Harbor harborOn(int side) {
    return harbors[side];
  }
}
