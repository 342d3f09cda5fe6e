package io.github.catanengine.internal.state;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntPredicate;

/** A growing list of moves. */
public final class Moves {
  private static final int SLACK = 4;
  private static final int BATCH = 6;

  private int[] moves;
  private int size;

  public Moves(int capacity) {
    moves = new int[capacity];
  }

  public int size() {
    return size;
  }

  public int get(int index) {
    return moves[Objects.checkIndex(index, size)];
  }

  public void clear() {
    size = 0;
  }

  public void add(int move) {
    addIf(true, move);
  }

  public void addIf(boolean legal, int move) {
    addTimes(legal ? 1 : 0, move);
  }

  /** Adds a move once or not at all, with no branch for the processor to mispredict. */
  public void addTimes(int zeroOrOne, int move) {
    if (size == moves.length) {
      reserve(1);
    }
    moves[size] = move;
    size += zeroOrOne;
  }

  /** Adds {@code first + n} for each bit n that is set. */
  public void addAll(int first, long bits) {
    int count = Long.bitCount(bits);
    reserve(count);
    int[] list = moves;
    int end = size;
    size = end + count;
    long left = bits;
    // Where there is room, writing past the end costs less than a mispredicted loop.
    while (end + BATCH <= list.length) {
      for (int i = 0; i < BATCH; i++, left &= left - 1) {
        list[end + i] = first + Long.numberOfTrailingZeros(left);
      }
      end += BATCH;
      if (left == 0) {
        return;
      }
    }
    for (; left != 0; left &= left - 1) {
      list[end++] = first + Long.numberOfTrailingZeros(left);
    }
  }

  /** Makes room for some more moves. */
  public void reserve(int more) {
    if (size + more > moves.length) {
      moves = Arrays.copyOf(moves, size + Math.max(more, size) + SLACK);
    }
  }

  /** Adds or removes a move, keeping the list in ascending order. */
  public void set(int move, boolean legal) {
    int index = Arrays.binarySearch(moves, 0, size, move);
    if (legal && index < 0) {
      add(move);
      System.arraycopy(moves, ~index, moves, ~index + 1, size - 1 - ~index);
      moves[~index] = move;
    } else if (!legal && index >= 0) {
      System.arraycopy(moves, index + 1, moves, index, --size - index);
    }
  }

  /** Returns whether a list in ascending order has a move in a range. */
  public boolean hasAny(int from, int to) {
    int i = 0;
    while (i < size && moves[i] < from) {
      i++;
    }
    return i < size && moves[i] < to;
  }

  /** Drops those of the moves in a range that fail a test. */
  public void retain(int from, int to, IntPredicate legal) {
    int all = size;
    size = 0;
    for (int i = 0; i < all; i++) {
      int move = moves[i];
      addIf(move < from || move >= to || legal.test(move), move);
    }
  }

  /** Puts the moves from an index on in ascending order, each once. */
  public void sortFrom(int first) {
    int sorted = first + 1;
    while (sorted < size && moves[sorted - 1] < moves[sorted]) {
      sorted++;
    }
    if (sorted < size) {
      Arrays.sort(moves, first, size);
      int all = size;
      size = first + 1;
      for (int i = first + 1; i < all; i++) {
        addIf(moves[i] != moves[size - 1], moves[i]);
      }
    }
  }
}
