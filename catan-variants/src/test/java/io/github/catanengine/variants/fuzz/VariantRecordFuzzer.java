package io.github.catanengine.variants.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.History;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.laws.JsonLaws;
import io.github.catanengine.laws.RecordLaws;
import io.github.catanengine.record.RecordReader;

/** Holds any text to {@link RecordLaws}, with the shipped variants, and plays on from its end. */
public final class VariantRecordFuzzer {
  private static final GameJson JSON = GameJson.standard();

  private VariantRecordFuzzer() {}

  /** Has the classes instrumented before an input is timed. */
  public static void fuzzerInitialize() {
    Seeds.in("format-1/records").forEach(text -> fuzzerTestOneInput(text.getBytes(UTF_8)));
  }

  public static void fuzzerTestOneInput(byte[] input) {
    RecordLaws.read(RecordReader.standard(), () -> new String(input, UTF_8))
        .map(History::state)
        .ifPresent(
            game -> {
              assertThat(JSON.readState(JSON.write(game))).isEqualTo(game);
              JsonLaws.play(game);
            });
  }
}
