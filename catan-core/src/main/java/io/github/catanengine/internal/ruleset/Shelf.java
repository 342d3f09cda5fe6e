package io.github.catanengine.internal.ruleset;

import io.github.catanengine.board.Layer;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Marker;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where a game with variants keeps its counters, markers and face-down layers, in a run of words.
 * What lasts only a turn comes first.
 */
public final class Shelf {
  static final Shelf EMPTY = new Shelf();

  /** Stands for the one owner of a shared counter. */
  public static final int TABLE = 0;

  public final Kinds<Counter> counters;
  public final Kinds<Marker> markers;

  /** The words as a game starts, only to be read. */
  public final long[] initial;

  /** How many words go back to that whenever a turn begins. */
  public final int turnWords;

  /** The counters that score, and the markers that stand on pieces. */
  public final int[] scoring;

  public final int[] onPieces;

  private final int[] counterWords;
  private final int[] markerWords;
  private final int setLength;
  private final int firstLayer;

  private Shelf() {
    this(List.of(), List.of(), 0, 0);
  }

  public Shelf(List<Counter> counters, List<Marker> markers, int seats, int places) {
    this.counters = new Kinds<>("counter", counters);
    this.markers = new Kinds<>("marker", markers);
    setLength = Bits.words(places);
    counterWords = new int[counters.size()];
    markerWords = new int[markers.size()];
    turnWords = lay(0, /* forATurn= */ true, seats);
    firstLayer = lay(turnWords, /* forATurn= */ false, seats);
    initial = new long[seats == 0 ? 0 : firstLayer + Layer.values().length * setLength];
    for (int counter = 0; counter < counters.size(); counter++) {
      int first = counterWords[counter];
      Counter kind = counters.get(counter);
      Arrays.fill(initial, first, first + (kind.isShared() ? 1 : seats), kind.start());
    }
    scoring =
        IntStream.range(0, counters.size()).filter(i -> counters.get(i).points() != 0).toArray();
    onPieces = IntStream.range(0, markers.size()).filter(i -> markers.get(i).isOnPiece()).toArray();
  }

  private int lay(int from, boolean forATurn, int seats) {
    int next = from;
    for (int counter = 0; counter < counterWords.length; counter++) {
      if (counters.get(counter).lastsATurn() == forATurn) {
        counterWords[counter] = next;
        next += counters.get(counter).isShared() ? 1 : seats;
      }
    }
    for (int marker = 0; marker < markerWords.length; marker++) {
      if (markers.get(marker).lastsATurn() == forATurn) {
        markerWords[marker] = next;
        next += setLength;
      }
    }
    return next;
  }

  /** Returns the number of a counter of the game's, which must be shared or not as said. */
  public int counter(Counter counter, boolean shared) {
    int number = counters.indexOf(counter);
    if (counter.isShared() != shared) {
      throw new IllegalArgumentException(counter + (shared ? " is each player's" : " is shared"));
    }
    return number;
  }

  /** Returns the word of a seat's counter, or of the {@link #TABLE}'s. */
  public int wordOf(int counter, int seat) {
    return counterWords[counter] + seat;
  }

  /** Returns the first word of the set of places that bear a marker. */
  public int setOf(int marker) {
    return markerWords[marker];
  }

  /** Returns the first word of the set of places where a layer lies face down. */
  @SuppressWarnings("EnumOrdinal") // The words are never saved.
  public int setOf(Layer layer) {
    return layers() + layer.ordinal() * setLength;
  }

  /** Returns the first word of those sets, which come last. */
  public int layers() {
    return firstLayer;
  }
}
