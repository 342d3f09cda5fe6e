package io.github.catanengine.laws;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.History;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.record.RecordException;
import io.github.catanengine.record.RecordReader;
import java.util.Optional;
import java.util.function.Supplier;

/** Any text ends in a game that is written and read back as it was, or in the documented error. */
public final class RecordLaws {
  private RecordLaws() {}

  /**
   * Reads a text, whose supplier may throw as the reader does, and returns how far the game got.
   */
  @CanIgnoreReturnValue
  public static Optional<History> read(RecordReader reader, Supplier<String> text) {
    Optional<History> game;
    try {
      game = Optional.of(reader.parse(text.get()));
    } catch (RecordException e) {
      assertOrderly(e);
      game = e.history();
    }
    if (game.isPresent() && !reader.parse(GameRecord.write(game.get())).equals(game.get())) {
      throw new AssertionError("the game reads back as another");
    }
    return game;
  }

  /** Checks that an error blames the text, in one line. */
  public static void assertOrderly(RecordException e) {
    if (e.getCause() != null && !(e.getCause() instanceof IllegalArgumentException)) {
      throw new AssertionError("the error hides a fault of the engine", e);
    } else if (e.reason().isBlank() || e.reason().lines().count() != 1) {
      throw new AssertionError("the reason is not one line", e);
    }
  }
}
