package io.github.catanengine.laws;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.PlayerView;
import io.github.catanengine.actions.Action;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.json.GameJsonException;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Any text ends in the documented error, or in a value that reads back equal and can be used.
 *
 * @param config the game that actions and events are read for
 */
public record JsonLaws(GameJson json, GameConfig config) {
  /** Tries the reader that a text asks for, and returns whether it took the text. */
  @CanIgnoreReturnValue
  public boolean accepts(String text) {
    if (text.contains("\"snapshot\"")) {
      return accepts(text, json::readState, json::write, JsonLaws::play);
    } else if (text.contains("\"view\"")) {
      return accepts(text, json::readView, json::write, JsonLaws::sample);
    } else if (text.contains("\"config\"")) {
      return accepts(text, json::readConfig, json::write, unused -> {});
    } else if (text.contains("\"events\"")) {
      return accepts(
          text,
          it -> json.readEvents(config, it),
          events -> json.write(config, events),
          events -> {});
    } else if (text.contains("\"outcome\"")) {
      return accepts(text, json::readOutcome, json::write, outcome -> {});
    } else if (text.contains("\"refusal\"")) {
      return accepts(text, json::readRefusal, json::write, refusal -> {});
    }
    return accepts(
        text,
        it -> json.readAction(config, it),
        action -> json.write(config, action),
        action -> assertThat(GameState.start(config).check(action)).isNotNull());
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

  /** Checks that a game can be shown, and played on. */
  public static void play(GameState start) {
    Random random = new Random(1);
    GameState game = start;
    assertThat(game.onlookerView().artwork()).isNotNull();
    for (int step = 0; step < 60 && game.winner().isEmpty(); step++) {
      List<Action> legal = game.legalActions();
      game = game.apply(legal.get(random.nextInt(legal.size())), random).state();
    }
  }
}
