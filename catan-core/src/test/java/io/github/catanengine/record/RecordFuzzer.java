package io.github.catanengine.record;

import io.github.catanengine.laws.RecordLaws;

/** Holds any bytes to {@link RecordLaws}. */
public final class RecordFuzzer {
  private static final RecordReader READER = Workshop.reader();

  private RecordFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    RecordLaws.read(READER, () -> RecordFiles.decode(bytes).requireWhole());
  }
}
