package io.github.catanengine.record;

import io.github.catanengine.History;

/** Any bytes end in a game that is written and read back as it was, or in the documented error. */
public final class RecordFuzzer {
  private static final RecordReader READER = Workshop.reader();

  private RecordFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    History game;
    try {
      game = READER.parse(RecordFiles.decode(bytes).requireWhole());
    } catch (RecordException e) {
      if (e.getCause() != null && !(e.getCause() instanceof IllegalArgumentException)) {
        throw new AssertionError("the error hides a fault of the engine", e);
      } else if (e.reason().isBlank() || e.reason().lines().count() != 1) {
        throw new AssertionError("the reason is not one line", e);
      } else if (e.history().isEmpty()) {
        return;
      }
      game = e.history().get();
    }
    if (!READER.parse(GameRecord.write(game)).equals(game)) {
      throw new AssertionError("the game reads back as another");
    }
  }
}
