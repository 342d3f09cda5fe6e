package io.github.catanengine.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.util.concurrent.internal.InternalFutureFailureAccess;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WithoutJacksonTest {
  /** Runs inside the class loader that lacks Jackson. */
  public static final class Program implements Supplier<List<String>> {
    @Override
    public List<String> get() {
      GameState game = GameState.start(GameConfig.builder().players("red", "blue").seed(1).build());
      while (game.version() < 100) {
        game = game.apply(game.legalActions().get(0)).state();
      }
      String played = "version " + game.onlookerView().sample(new Random(1)).version();
      try {
        return List.of(played, GameJson.standard().write(game));
      } catch (IllegalStateException e) {
        return List.of(played, e.getMessage());
      }
    }
  }

  @Test
  void theCorePlaysAndJsonSaysWhatIsMissing() throws Exception {
    URL[] path =
        Stream.of(
                Program.class,
                GameState.class,
                ImmutableList.class,
                InternalFutureFailureAccess.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
            .toArray(URL[]::new);
    try (URLClassLoader loader = new URLClassLoader(path, null)) {
      assertThatThrownBy(() -> loader.loadClass("com.fasterxml.jackson.core.JsonFactory"))
          .isInstanceOf(ClassNotFoundException.class);
      Supplier<?> program =
          (Supplier<?>) loader.loadClass(Program.class.getName()).getConstructor().newInstance();
      List<?> said = (List<?>) program.get();
      assertThat(said.get(0)).isEqualTo("version 100");
      assertThat((String) said.get(1))
          .contains("GameJson needs Jackson", "com.fasterxml.jackson.core:jackson-core");
    }
  }
}
