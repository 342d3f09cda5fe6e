package io.github.catanengine.internal.ruleset;

import io.github.catanengine.board.Hex;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** For every place of a board, the corners, sides and hexes around it, all as place numbers. */
final class Surroundings {
  final Table corners;
  final Table sides;
  final Table hexes;

  Surroundings(Topology places) {
    corners = new Table(places, place -> cornersAround(places, place));
    sides = new Table(places, place -> sidesAround(places, place));
    hexes = new Table(places, place -> hexesAround(places, place));
  }

  /**
   * What is around each place, as the few words of a set that are not empty. All places have as
   * many entries, so that the processor foresees the loop.
   */
  static final class Table {
    private final int width;
    private final int[] words;
    private final long[] masks;

    private Table(Topology places, IntFunction<IntStream> around) {
      long[][] sets = new long[places.size()][];
      int most = 0;
      for (int place = 0; place < sets.length; place++) {
        long[] set = places.emptySet();
        around.apply(place).filter(other -> other >= 0).forEach(other -> Bits.set(set, 0, other));
        Bits.clear(set, 0, place);
        sets[place] = set;
        most = Math.max(most, (int) Arrays.stream(set).filter(mask -> mask != 0).count());
      }
      width = most;
      words = new int[sets.length * width];
      masks = new long[words.length];
      for (int place = 0; place < sets.length; place++) {
        for (int word = 0, entry = place * width; word < sets[place].length; word++) {
          if (sets[place][word] != 0) {
            words[entry] = word;
            masks[entry++] = sets[place][word];
          }
        }
      }
    }

    /** Returns all that is around the members of a set. */
    long[] around(long[] set) {
      long[] result = new long[set.length];
      for (int word = 0; word < set.length; word++) {
        for (long bits = set[word]; bits != 0; bits &= bits - 1) {
          int place = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
          for (int entry = place * width; entry < (place + 1) * width; entry++) {
            result[words[entry]] |= masks[entry];
          }
        }
      }
      return result;
    }
  }

  private static IntStream cornersAround(Topology places, int place) {
    if (place >= places.firstHex()) {
      return Arrays.stream(places.cornersOf(place - places.firstHex()));
    }
    return places.isCorner(place)
        ? Arrays.stream(places.neighbors(place))
        : IntStream.of(places.end(place, 0), places.end(place, 1));
  }

  private static IntStream sidesAround(Topology places, int place) {
    if (places.place(place) instanceof Hex hex) {
      return hex.sides().stream().mapToInt(places::find);
    }
    return (places.isCorner(place) ? IntStream.of(place) : cornersAround(places, place))
        .flatMap(corner -> Arrays.stream(places.sidesAt(corner)));
  }

  private static IntStream hexesAround(Topology places, int place) {
    return (place < places.firstHex() ? IntStream.of(place) : sidesAround(places, place))
        .flatMap(border -> Arrays.stream(places.hexesAt(border)))
        .map(hex -> places.firstHex() + hex);
  }
}
