package io.github.catanengine.examples.learning;

import static com.google.common.base.Preconditions.checkArgument;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/**
 * The memory that Java and Python share: direct buffers in the machine's byte order, with a row for
 * each game. A byte is 0 or 1.
 *
 * @param actions what the caller fills in before each step
 * @param seats whose observation and mask each game has
 * @param ignored whether the last action was not legal
 * @param winners a byte for each seat
 */
public record Buffers(
    IntBuffer actions,
    FloatBuffer observations,
    ByteBuffer masks,
    FloatBuffer rewards,
    ByteBuffer terminated,
    ByteBuffer truncated,
    IntBuffer seats,
    ByteBuffer ignored,
    ByteBuffer winners) {

  static Buffers allocate(int games, int features, int actions, int seats) {
    return new Buffers(
        rows(games, Integer.BYTES).asIntBuffer(),
        rows(games, features * Float.BYTES).asFloatBuffer(),
        rows(games, actions),
        rows(games, Float.BYTES).asFloatBuffer(),
        rows(games, 1),
        rows(games, 1),
        rows(games, Integer.BYTES).asIntBuffer(),
        rows(games, 1),
        rows(games, seats));
  }

  private static ByteBuffer rows(int games, int bytes) {
    checkArgument(games <= Integer.MAX_VALUE / bytes, "%s games do not fit in one buffer", games);
    return ByteBuffer.allocateDirect(games * bytes).order(ByteOrder.nativeOrder());
  }
}
