package io.github.catanengine.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own can show: signals, terminals and full disks. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class ProcessTest {
  private static final String CATAN =
      "\"$JAVA\" -XX:TieredStopAtLevel=1 -XX:-UsePerfData " + Catan.class.getName();

  @TempDir Path folder;
  private Process process;

  private void start(String... command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("JAVA", System.getProperty("java.home") + "/bin/java");
    builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    process = builder.redirectErrorStream(true).start();
  }

  private String output() throws IOException {
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }

  @AfterEach
  void stop() {
    if (process != null) {
      process.destroyForcibly();
    }
  }

  /** The JVM treats TERM like Ctrl-C's INT, which a build in the background would ignore. */
  @Test
  void aSimulationThatIsStoppedReportsItsFirstGames() throws Exception {
    start(
        "sh",
        "-c",
        "exec "
            + CATAN
            + " simulate --games 1000000 --threads 3 --seed 9 --json --save games >out");
    while (process.isAlive() && !Files.exists(folder.resolve("games/game-000001.game"))) {
      Thread.sleep(20);
    }
    process.destroy();

    assertThat(process.waitFor()).isEqualTo(143);
    JsonNode report = new ObjectMapper().readTree(folder.resolve("out").toFile());
    assertThat(report.get("seed").asText()).isEqualTo("9");
    List<String> counted =
        LongStream.range(0, report.get("games").asLong())
            .mapToObj("game-%06d.game"::formatted)
            .toList();
    assertThat(folder.resolve("games").toFile().list())
        .containsExactlyInAnyOrderElementsOf(counted);
  }

  @Test
  void aPictureThatDoesNotFitLeavesTheOldOne() throws Exception {
    Files.writeString(folder.resolve("a.game"), "catan 1\nplayers a b\nseed 1\n");
    Path svg = Files.writeString(folder.resolve("a.svg"), "old");

    start("sh", "-c", "ulimit -f 1; exec " + CATAN + " show a.game --svg a.svg");

    assertThat(output()).contains("catan: a.svg: ");
    assertThat(process.waitFor()).isEqualTo(2);
    assertThat(svg).hasContent("old");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.game", "a.svg");
  }

  @Test
  void aFullStandardOutputIsAnError() throws Exception {
    start("sh", "-c", "exec " + CATAN + " simulate --games 1 --json >/dev/full");

    assertThat(output()).contains("cannot write to standard output");
    assertThat(process.waitFor()).isEqualTo(2);
  }

  @Test
  void theProgressBarFollowsStandardError() throws Exception {
    assumeTrue(Files.isExecutable(Path.of("/usr/bin/script")), "needs script, for a terminal");
    String simulate = CATAN + " simulate --games 20 ";

    start(
        "script",
        "-qec",
        simulate + "--json >out && echo NEXT && " + simulate + "2>err",
        "/dev/null");

    assertThat(output().split("NEXT", -1))
        .satisfiesExactly(
            first -> assertThat(first).contains("Games", "/20"),
            second -> assertThat(second).contains("20 games").doesNotContain("/20"));
    assertThat(folder.resolve("out")).content(UTF_8).startsWith("{");
    assertThat(folder.resolve("err")).content(UTF_8).doesNotContain("Games", "\r");
  }
}
