package io.github.catanengine.internal.ruleset;

import io.github.catanengine.board.Board;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One board's terrain, tokens and harbors, by the numbers of its {@link Topology}. */
public final class Layout {
  /** What ends the hexes of a number. */
  public static final int END = -1;

  private final int[] tokens;
  private final int[] resources;
  private final long[] land;
  private final long[] shore;
  private final int[] firstNumbered = new int[13];
  private final int[] nextNumbered;
  private final @Nullable Harbor[] harbors;

  Layout(Board board, Topology places, Box box) {

    tokens = new int[places.hexes];
    resources = new int[places.hexes];
    land = new long[Bits.words(places.hexes)];
    nextNumbered = new int[places.hexes];
    Arrays.fill(firstNumbered, END);
    boolean dry = true;
    for (int hex = places.hexes - 1; hex >= 0; hex--) {
      Terrain terrain = board.terrain(places.hex(hex));
      resources[hex] = box.resourceOf(terrain);
      Bits.set(land, 0, hex, terrain.isLand());
      dry &= terrain.isLand();
      tokens[hex] = board.token(places.hex(hex)).orElse(0);
      nextNumbered[hex] = firstNumbered[tokens[hex]];
      firstNumbered[tokens[hex]] = hex;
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

  /** Returns the first hex with a number, or END. */
  public int firstNumbered(int number) {
    return firstNumbered[number];
  }

  /** Returns the next hex with the same number, or END. */
  public int nextNumbered(int hex) {
    return nextNumbered[hex];
  }

  /** Returns a bit for each number that one of some hexes has. */
  int numbersOn(BitSet hexes) {
    int numbers = 0;
    for (int hex = hexes.nextSetBit(0); hex >= 0; hex = hexes.nextSetBit(hex + 1)) {
      numbers |= 1 << tokens[hex];
    }
    return numbers;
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
