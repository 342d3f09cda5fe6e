package io.github.catanengine.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for every command. */
class CatanTest {
  private Path record;

  @BeforeEach
  void writeRecord(@TempDir Path folder) throws IOException {
    record =
        Files.writeString(
            folder.resolve("a.game"), "catan 1\nplayers a b\nseed 1\nvariant dice-deck\n", UTF_16);
  }

  private static String[] words(String call, Object file) {
    return Stream.of(call.split(" "))
        .map(word -> word.replace("FILE", file.toString()))
        .toArray(String[]::new);
  }

  @Test
  void helpIsACommandToo() {
    assertThat(CatanCall.of("help", "simulate")).isEqualTo(CatanCall.of("simulate", "--help"));
    assertThat(CatanCall.of("help")).isEqualTo(CatanCall.of("--help"));
    CatanCall.of("help", "dance").assertWrong("dance");
  }

  @Test
  void hintsFollowTheFaultAndNotItsWords() throws IOException {
    assertThat(CatanCall.of("simulate", "--think-time", "unknown variant").err())
        .contains("unknown variant")
        .doesNotContain("--plugin");
    assertThat(CatanCall.of("simulate", "--players=7").err()).doesNotContain("five-six");

    Files.writeString(record, "catan 1\nplayers a b\nvariant chess\n");
    assertThat(CatanCall.of("replay", record).out()).contains("--plugin");
    assertThat(CatanCall.of("show", record).err()).contains("--plugin");
    Files.writeString(record, "catan 1\nplayers a b c d e\nseed 1\n");
    assertThat(CatanCall.of("replay", record).out()).contains("the variant five-six");
  }

  @ParameterizedTest
  @Timeout(60)
  @ValueSource(
      strings = {
        "--help",
        "variants",
        "replay FILE",
        "show FILE",
        "stats FILE",
        "simulate --games=1",
        "play",
        "check-variant dice-deck --replay FILE"
      })
  void outputThatIsLostIsAnError(String call) {
    PrintWriter unconnected = new PrintWriter(new PipedWriter());
    StringWriter err = new StringWriter();

    assertThat(Catan.run(unconnected, new PrintWriter(err), words(call, record))).isEqualTo(2);
    assertThat(err.toString()).contains("cannot write to standard output");
  }

  @ParameterizedTest
  @EnabledOnOs(OS.LINUX)
  @ValueSource(
      strings = {
        "replay FILE",
        "show FILE",
        "stats FILE",
        "simulate --games=1 --board FILE",
        "check-variant dice-deck --replay FILE"
      })
  void allReadFilesAlike(String call) {
    assertThat(CatanCall.of((Object[]) words(call, record)).status()).isZero();

    CatanCall endless = CatanCall.of((Object[]) words(call, "/dev/zero"));
    assertThat(endless.out() + endless.err()).contains("/dev/zero", "16 MiB");
    assertThat(endless.status()).isEqualTo(1);
  }
}
