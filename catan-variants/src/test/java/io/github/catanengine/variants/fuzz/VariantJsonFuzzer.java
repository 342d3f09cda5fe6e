package io.github.catanengine.variants.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.laws.JsonLaws;
import io.github.catanengine.variants.Games;
import java.util.List;
import java.util.stream.Stream;

/** Holds each line of any text to {@link JsonLaws}, with the shipped variants. */
public final class VariantJsonFuzzer {
  /** Between them, these games have every action and event of the expansions. */
  private static final List<JsonLaws> GAMES =
      Stream.of(
              "cities-and-knights + seafarers scenario=fog-islands",
              "seafarers scenario=forgotten-tribe",
              "seafarers scenario=cloth",
              "seafarers scenario=pirate-islands",
              "seafarers scenario=wonders",
              "seafarers scenario=new-world")
          .map(variants -> new JsonLaws(GameJson.standard(), Games.config(4, variants, 1)))
          .toList();

  private static final int MOST_LINES = 50;

  private VariantJsonFuzzer() {}

  /** Has the classes instrumented before an input is timed. */
  public static void fuzzerInitialize() {
    Seeds.documents().forEach(VariantJsonFuzzer::accepts);
  }

  public static void fuzzerTestOneInput(byte[] input) {
    new String(input, UTF_8).lines().limit(MOST_LINES).forEach(VariantJsonFuzzer::accepts);
  }

  /** Returns whether the text is read for some game. Snapshots and views bring their own. */
  @CanIgnoreReturnValue
  static boolean accepts(String text) {
    return GAMES.stream()
        .limit(text.contains("\"config\"") ? 1 : GAMES.size())
        .anyMatch(game -> game.accepts(text));
  }
}
