package io.github.catanengine.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.spi.Setting;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BotRegistryTest {
  private static final Setting<Integer> DEPTH = Setting.number("depth", 2, 1, 9, "How far.");
  private static final Setting<Path> MODEL =
      Setting.of("model", "FILE", Path::of, Path::toString, "The weights.");

  private final List<Object> chosen = new ArrayList<>();
  private final BotRegistry registry =
      BotRegistry.standard()
          .with(
              BotFactory.of(
                  "deep",
                  "Looks far.",
                  settings -> {
                    chosen.addAll(List.of(settings.get(DEPTH), settings.get(MODEL)));
                    return Entrant.random()::newBot;
                  },
                  DEPTH,
                  MODEL));

  public static final class Namesake extends BotFactory {
    public Namesake() {
      super("random", "Takes the first.", settings -> random -> view -> view.legalActions().get(0));
    }
  }

  @Test
  void settingsReachTheFactoryAndTheName() {
    assertThat(registry.parse(" DEEP Model = nets/A.bin depth=3").name())
        .isEqualTo("deep depth=3 model=nets/A.bin");
    assertThat(registry.parse("deep model=b").name()).isEqualTo("deep model=b");
    assertThat(chosen).containsExactly(3, Path.of("nets/A.bin"), 2, Path.of("b"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "depe | unknown bot 'depe' (did you mean 'deep'?)",
        "deep width=1 | bot deep: unknown setting 'width'; valid: depth, model",
        "deep depth=0 | bot deep: depth is a whole number from 1 to 9",
        "deep depth=1 depth=2 | 'depth' is set twice",
        "deep 3 | write a setting as KEY=VALUE",
        "deep | bot deep: the setting model=FILE is needed"
      })
  void refusesWhatItCannotMake(String text, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> registry.parse(text))
        .withMessageContaining(message);
  }

  @Test
  void randomByNameNeedsNoViews() {
    assertThat(registry.parse("random").isRandom()).isTrue();
  }

  @Test
  void anInstalledBotTakesThePlaceOfTheLibrarysOwn(@TempDir Path folder) throws IOException {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Path file = Files.writeString(services.resolve(BotFactory.class.getName()), "no.Such");
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> BotRegistry.installed(loader))
          .withMessageContaining("no.Such");
      Files.writeString(file, Namesake.class.getName());
      assertThat(BotRegistry.installed(loader).factory("random")).isInstanceOf(Namesake.class);
    }
  }

  @Test
  void twoNewBotsCannotShareAName() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> registry.withAll(List.of(new Namesake(), new Namesake())))
        .withMessage("two bots are named random");
  }
}
