package io.github.catanengine.examples.cli;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.io.Resources;
import io.github.catanengine.bots.Bot;
import io.github.catanengine.bots.BotFactory;
import io.github.catanengine.bots.BotSettings;
import io.github.catanengine.bots.Entrant;
import io.github.catanengine.spi.Setting;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Submits the packaged driver to a master and two executor JVMs on the loopback address. */
@Timeout(600)
class SparkSimulationIT {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  @TempDir Path folder;
  private Process driver;

  /**
   * Plays at random, and throws as red. It notes each JVM that it plays in, and ends the first that
   * comes to a second game, unless one has been ended already.
   */
  public static final class Saboteur extends BotFactory {
    private static final Setting<Path> NOTES =
        Setting.of("notes", "DIR", Path::of, Path::toString, "Where it leaves its notes.");

    public Saboteur() {
      super("saboteur", "Takes an executor down.", Saboteur::maker, NOTES);
    }

    private static Function<RandomGenerator, Bot> maker(BotSettings settings) {
      AtomicInteger games = new AtomicInteger();
      return random -> {
        note(settings.get(NOTES), "jvm-" + ProcessHandle.current().pid());
        if (games.incrementAndGet() == 2 && note(settings.get(NOTES), "halted")) {
          Runtime.getRuntime().halt(1);
        }
        Bot bot = Entrant.random().newBot(random);
        return view -> {
          checkState(view.viewer().orElseThrow().seat() > 0, "not today");
          return bot.choose(view);
        };
      };
    }

    private static boolean note(Path notes, String name) {
      try {
        return notes.resolve(name).toFile().createNewFile();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @AfterEach
  void stop() {
    if (driver != null) {
      driver.descendants().forEach(ProcessHandle::destroyForcibly);
      driver.destroyForcibly();
    }
  }

  @Test
  void aRunInWhichATaskIsLostComesToTheResultsOfOneMachine() throws Exception {
    File notes = Files.createDirectory(folder.resolve("notes")).toFile();
    Path plugin = plugin(folder.resolve("my bots.jar"));
    Path board =
        Files.writeString(folder.resolve("a.game"), "catan 1\nseed 3\nvariant soccer-field\n");
    List<String> call =
        List.of(
            "--bots=saboteur notes=" + notes + ",greedy,random",
            "--plugin=" + plugin,
            "--board=" + board,
            "--option=victory-points=5",
            "--think-time=none",
            "--first-game=7",
            "--games=23",
            "--json");

    int status = submit(concat(call, "--tasks=5"));

    String log = Files.readString(folder.resolve("err"));
    assertThat(log).contains("Lost task", "threw java.lang.IllegalStateException: not today");
    assertThat(status).isEqualTo(1);
    assertThat(notes.list()).contains("halted").doesNotContain("jvm-" + driver.pid());
    assertThat(notes.list((dir, name) -> name.startsWith("jvm-"))).hasSizeGreaterThan(1);
    JsonNode spread = MAPPER.readTree(folder.resolve("out").toFile());
    JsonNode alone = simulate(concat(call, "--seed=" + spread.get("seed").asText()));
    assertThat(spread.get("games").asInt()).isEqualTo(23);
    for (String key : List.of("counts", "bots", "seats", "variants", "turns", "steps")) {
      assertThat(spread.get(key)).as(key).isEqualTo(alone.get(key));
    }
  }

  private static List<String> concat(List<String> words, String last) {
    return Stream.concat(words.stream(), Stream.of(last)).toList();
  }

  private static JsonNode simulate(List<String> call) throws IOException {
    StringWriter out = new StringWriter();
    String[] args = Stream.concat(Stream.of("simulate"), call.stream()).toArray(String[]::new);
    Catan.run(new PrintWriter(out), new PrintWriter(new StringWriter()), args);
    return MAPPER.readTree(out.toString());
  }

  /** The executors have no test classes but those in this jar. */
  private static Path plugin(Path file) throws IOException {
    String bot = Saboteur.class.getName().replace('.', '/') + ".class";
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file))) {
      jar.putNextEntry(new JarEntry(bot));
      Resources.copy(Resources.getResource(bot), jar);
      jar.putNextEntry(new JarEntry(Plugins.serviceFile(BotFactory.class)));
      jar.write(Saboteur.class.getName().getBytes(UTF_8));
    }
    return file;
  }

  /** Does what the spark-submit script does. */
  private int submit(List<String> call) throws IOException, InterruptedException {
    String home = System.getProperty("spark.home");
    List<String> command =
        new ArrayList<>(
            List.of(
                System.getProperty("java.home") + "/bin/java",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                home + "/jars/*",
                "org.apache.spark.deploy.SparkSubmit",
                "--master=local-cluster[2,1,1024]",
                "--conf=spark.ui.enabled=false",
                "--conf=spark.local.dir=" + folder,
                "--conf=spark.executor.extraJavaOptions=-XX:TieredStopAtLevel=1",
                System.getProperty("spark.jar")));
    command.addAll(call);
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(folder.resolve("out").toFile())
            .redirectError(folder.resolve("err").toFile());
    builder
        .environment()
        .putAll(
            Map.of(
                "SPARK_HOME", home,
                "SPARK_SCALA_VERSION", "2.13",
                "SPARK_LOCAL_IP", "127.0.0.1",
                "SPARK_LOCAL_HOSTNAME", "127.0.0.1"));
    driver = builder.start();
    return driver.waitFor();
  }
}
