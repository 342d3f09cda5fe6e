package io.github.catanengine.json;

import static io.github.catanengine.json.Fair.JSON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.PlayerView;
import io.github.catanengine.actions.Action;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;

/** Any text ends in the documented error, or in a value that reads back equal and can be used. */
public final class JsonFuzzer {
  static final GameConfig CONFIG = Fair.config(1);

  private JsonFuzzer() {}

  /** Jazzer's entry point. */
  public static void fuzzerTestOneInput(byte[] input) {
    accepts(new String(input, UTF_8));
  }

  /** Tries the reader that a text asks for, and returns whether it took the text. */
  @CanIgnoreReturnValue
  static boolean accepts(String text) {
    if (text.contains("\"snapshot\"")) {
      return accepts(text, JSON::readState, JSON::write, JsonFuzzer::play);
    } else if (text.contains("\"view\"")) {
      return accepts(text, JSON::readView, JSON::write, JsonFuzzer::sample);
    } else if (text.contains("\"config\"")) {
      return accepts(text, JSON::readConfig, JSON::write, config -> {});
    } else if (text.contains("\"events\"")) {
      return accepts(
          text,
          json -> JSON.readEvents(CONFIG, json),
          events -> JSON.write(CONFIG, events),
          events -> {});
    } else if (text.contains("\"outcome\"")) {
      return accepts(text, JSON::readOutcome, JSON::write, outcome -> {});
    } else if (text.contains("\"refusal\"")) {
      return accepts(text, JSON::readRefusal, JSON::write, refusal -> {});
    }
    return accepts(
        text,
        json -> JSON.readAction(CONFIG, json),
        action -> JSON.write(CONFIG, action),
        action -> assertThat(GameState.start(CONFIG).check(action)).isNotNull());
  }

  private static <T> boolean accepts(
      String text, Function<String, T> read, Function<T, String> write, Consumer<T> use) {
    T value;
    try {
      value = read.apply(text);
    } catch (GameJsonException e) {
      if (e.getCause() instanceof RuntimeException cause
          && !(cause instanceof IllegalArgumentException)) {
        throw new AssertionError("the reader tripped over its input", e);
      }
      assertThat(e.getMessage()).startsWith("$").hasSizeLessThan(5_000);
      return false;
    }
    assertThat(read.apply(write.apply(value))).isEqualTo(value);
    use.accept(value);
    return true;
  }

  private static void sample(PlayerView view) {
    GameState game = view.sample(new Random(1));
    assertThat(view.viewer().map(game::view).orElseGet(game::onlookerView)).isEqualTo(view);
    play(game);
  }

  private static void play(GameState start) {
    Random random = new Random(1);
    GameState game = start;
    for (int step = 0; step < 60 && game.winner().isEmpty(); step++) {
      List<Action> legal = game.legalActions();
      game = game.apply(legal.get(random.nextInt(legal.size())), random).state();
    }
  }
}
