package io.github.catanengine.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.record.GameRecord;
import io.github.catanengine.record.RecordException;
import io.github.catanengine.spi.VariantFactory;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrokenServiceTest {
  private static final String REASON = "an installed variant cannot be loaded: ";

  @ParameterizedTest
  @ValueSource(
      strings = {"no.such.Factory", "not a name", "io.github.catanengine.GameState", "Corrupt"})
  void eachReaderThrowsItsOwnException(String provider, @TempDir Path folder) throws IOException {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(services.resolve(VariantFactory.class.getName()), provider);
    Files.writeString(folder.resolve("Corrupt.class"), "not a class file");
    String config = Fair.JSON.write(Fair.config(1));
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    try (URLClassLoader broken = new URLClassLoader(new URL[] {folder.toUri().toURL()}, usual)) {
      thread.setContextClassLoader(broken);
      GameJson json = GameJson.standard();
      assertRefused(() -> json.readConfig(config), "$.variants[0]");
      assertRefused(() -> json.readState(Samples.text("snapshot-variant")), "$.config.variants[0]");
      assertRefused(() -> json.readView(Samples.text("view-variant")), "$.config.variants[0]");
      assertThatThrownBy(() -> GameRecord.parse("catan 1\nplayers red blue\nvariant fair\n"))
          .isInstanceOf(RecordException.class)
          .hasMessageContaining(REASON);
      assertThat(json.readConfig(Trees.edit(config, "variants=[]")).players()).hasSize(3);
    } finally {
      thread.setContextClassLoader(usual);
    }
  }

  private static void assertRefused(ThrowingCallable reading, String path) {
    assertThatThrownBy(reading)
        .isInstanceOf(GameJsonException.class)
        .hasMessageStartingWith(path + ": " + REASON);
  }
}
