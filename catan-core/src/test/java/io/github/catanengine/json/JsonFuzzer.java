package io.github.catanengine.json;

import static io.github.catanengine.json.Fair.JSON;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.catanengine.GameConfig;
import io.github.catanengine.laws.JsonLaws;

/** Holds any text to {@link JsonLaws}. */
public final class JsonFuzzer {
  static final GameConfig CONFIG = Fair.config(1);
  static final JsonLaws LAWS = new JsonLaws(JSON, CONFIG);

  private JsonFuzzer() {}

  /** Jazzer's entry point. */
  public static void fuzzerTestOneInput(byte[] input) {
    LAWS.accepts(new String(input, UTF_8));
  }
}
