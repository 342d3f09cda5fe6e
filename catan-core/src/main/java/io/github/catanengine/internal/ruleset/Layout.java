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

  private final int[] tokens;
  private final int[] resources;
  private final long[] land;
  private final long[] shore;
  private final int[][] hexesByNumber = new int[13][];
  private final @Nullable Harbor[] harbors;

  Layout(Board board, Topology places, Box box) {

    tokens = new int[places.hexes];
    resources = new int[places.hexes];
    land = new long[Bits.words(places.hexes)];
    Arrays.fill(hexesByNumber, NO_HEXES);
    boolean dry = true;
    for (int hex = 0; hex < places.hexes; hex++) {
      Terrain terrain = box.terrains.get(box.terrains.indexOf(board.terrain(places.hex(hex))));
      resources[hex] = terrain.resource().map(box.resources::indexOf).orElse(-1);
      Bits.set(land, 0, hex, terrain.isLand());
      dry &= terrain.isLand();
      tokens[hex] = board.token(places.hex(hex)).orElse(0);
      int[] others = hexesByNumber[tokens[hex]];
      hexesByNumber[tokens[hex]] = Arrays.copyOf(others, others.length + 1);
      hexesByNumber[tokens[hex]][others.length] = hex;
    }
    shore = Bits.all(places.firstHex());
    for (int place = 0; !dry && place < places.firstHex(); place++) {
      Bits.set(
          shore,
          0,
          place,
          Arrays.stream(places.hexesAt(place)).anyMatch(hex -> Bits.get(land, 0, hex)));
    }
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
    return Bits.get(land, 0, hex);
  }

  /** Returns one word of the set of land hexes. */
  public long land(int word) {
    return land[word];
  }

  /** Returns the set of corners and sides that have land beside them, only to be read. */
  public long[] shore() {
    return shore;
  }

  public boolean touchesLand(int place) {
    return Bits.get(shore, 0, place);
  }

  public @Nullable Harbor harborOn(int side) {
    return harbors[side];
  }
}
