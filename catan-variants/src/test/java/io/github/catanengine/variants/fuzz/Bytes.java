package io.github.catanengine.variants.fuzz;

import java.util.List;
import java.util.random.RandomGenerator;

/** A fuzzer's input as a source of choices. Once it is used up, every choice is the first. */
final class Bytes implements RandomGenerator {
  private final byte[] input;
  private int next;

  Bytes(byte[] input) {
    this.input = input;
  }

  boolean hasMore() {
    return next < input.length;
  }

  /** Takes no more bytes than it needs, so that a changed byte changes one choice. */
  @Override
  public int nextInt(int bound) {
    long value = 0;
    for (long span = 1; span < bound; span <<= 8) {
      value = (value << 8) | (hasMore() ? Byte.toUnsignedInt(input[next++]) : 0);
    }
    return (int) (value % bound);
  }

  @Override
  public boolean nextBoolean() {
    return nextInt(2) == 1;
  }

  @Override
  public long nextLong() {
    return nextInt(1 << 16);
  }

  <T> T pick(List<T> all) {
    return all.get(nextInt(all.size()));
  }
}
