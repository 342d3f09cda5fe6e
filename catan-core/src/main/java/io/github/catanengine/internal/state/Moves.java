package io.github.catanengine.internal.state;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntPredicate;

/** A growing list of moves. */
public final class Moves {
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

  /** Adds a move if it is legal, without a branch for the processor to mispredict. */
  public void addIf(boolean legal, int move) {
    if (size == moves.length) {
      moves = Arrays.copyOf(moves, Math.max(32, 2 * size));
    }
    moves[size] = move;
    size += legal ? 1 : 0;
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

  public void retain(IntPredicate legal) {
    int all = size;
    size = 0;
    for (int i = 0; i < all; i++) {
      addIf(legal.test(moves[i]), moves[i]);
    }
  }
}
