package io.github.catanengine.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import picocli.CommandLine.Command;

class PluginOptionsTest {
  private static final String SERVICE = "META-INF/services/" + VariantFactory.class.getName();

  @TempDir Path folder;
  private Path record;

  /** Registered only by the jars that these tests make. */
  public static class Quiet extends VariantFactory {
    public Quiet() {
      super("quiet", "Changes nothing.", settings -> new Variant(settings) {});
    }
  }

  public static final class Twin extends Quiet {}

  @BeforeEach
  void writeRecord() throws IOException {
    record =
        Files.writeString(folder.resolve("a.game"), "catan 1\nplayers a b\nseed 1\nvariant quiet");
  }

  private Path jar(String name, String entry, String content) throws IOException {
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      jar.putNextEntry(new JarEntry(entry));
      jar.write(content.getBytes(UTF_8));
    }
    return folder.resolve(name);
  }

  @Test
  void addsTheVariantsOfItsJars() throws IOException {
    Path plugin = jar("quiet.jar", SERVICE, Quiet.class.getName());
    Path library = jar("library.jar", "data.txt", "");

    assertThat(CatanCall.of("replay", record).out()).contains(":4: unknown variant 'quiet'");
    assertThat(CatanCall.of("replay", "--plugin", library, "--plugin", plugin, record).out())
        .startsWith("1 passed");
  }

  @Test
  void saysWhatIsWrongWithAJar() throws IOException {
    assertWrong(folder.resolve("gone.jar"), "no such file");
    assertWrong(folder, "no variant is declared");
    assertWrong(record, "not a readable jar");
    assertWrong(jar("plain.jar", "data.txt", ""), "no variant is declared");
    assertWrong(jar("typo.jar", SERVICE, "no.Such"), "cannot load its variants");
    assertWrong(
        jar("twins.jar", SERVICE, Quiet.class.getName() + "\n" + Twin.class.getName()),
        "cannot load its variants: two variants are named quiet");
  }

  private void assertWrong(Path jar, String message) {
    CatanCall.of("replay", "--plugin", jar, record).assertWrong(jar + ": " + message);
  }

  @Test
  void takesAFolderOfClasses() throws IOException {
    Path classes = CatanCall.plugin(folder, Quiet.class);
    assertThat(CatanCall.of("replay", "--plugin", classes, record).out()).startsWith("1 passed");
  }

  @Test
  void takesWhatAModuleProvides() throws Exception {
    Path classes = compileModule();
    Path jar = folder.resolve("rules.jar");
    assertThat(tool("jar", "--create", "--file", jar, "-C", classes, ".")).isZero();
    for (Path plugin : List.of(jar, classes)) {
      assertThat(CatanCall.of("variants", "--plugin", plugin).out())
          .contains("by-constructor", "by-method", "five-six");
      assertThat(CatanCall.of("bots", "--plugin", plugin).out()).contains("idle", "greedy");
    }

    Path twice = jar("twice.jar", SERVICE, "rules.Plain");
    assertThat(CatanCall.of("variants", "--plugin", jar, "--plugin", twice).out())
        .containsOnlyOnce("by-constructor");
  }

  /** The module reads the class path, so that it compiles without the engine's dependencies. */
  private Path compileModule() throws Exception {
    Path engine =
        Path.of(Variant.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Path sources = Files.createDirectories(folder.resolve("src/rules"));
    Path classes = folder.resolve("classes");
    String head = "package rules; import io.github.catanengine.spi.*; public class ";
    Path plain =
        Files.writeString(
            sources.resolve("Plain.java"),
            head
                + """
                Plain extends VariantFactory {
                  public Plain() { this("by-constructor"); }
                  Plain(String name) { super(name, "Nothing.", s -> new Variant(s) {}); }
                }
                """);
    Path maker =
        Files.writeString(
            sources.resolve("Maker.java"),
            head
                + """
                Maker {
                  public static VariantFactory provider() { return new Plain("by-method"); }
                }
                """);
    Path bot =
        Files.writeString(
            sources.resolve("Idle.java"),
            head
                + """
                Idle extends io.github.catanengine.bots.BotFactory {
                  public Idle() { super("idle", "Passes.", s -> r -> v -> v.defaultAction().get()); }
                }
                """);
    Path module =
        Files.writeString(
            sources.resolveSibling("module-info.java"),
            """
            module rules {
              provides io.github.catanengine.spi.VariantFactory with rules.Plain, rules.Maker;
              provides io.github.catanengine.bots.BotFactory with rules.Idle;
            }
            """);
    assertThat(
            tool(
                "javac",
                "-proc:none",
                "-cp",
                engine,
                "--add-reads=rules=ALL-UNNAMED",
                "-d",
                classes,
                module,
                plain,
                bot,
                maker))
        .isZero();
    return classes;
  }

  private static int tool(String name, Object... args) {
    return ToolProvider.findFirst(name)
        .orElseThrow()
        .run(System.out, System.err, Stream.of(args).map(String::valueOf).toArray(String[]::new));
  }

  @Test
  void everyCommandTakesIt() {
    assertThat(Catan.class.getAnnotation(Command.class).subcommands())
        .isNotEmpty()
        .allSatisfy(
            command ->
                assertThat(new CommandLine(command).getCommandSpec().findOption("--plugin"))
                    .isNotNull());
  }
}
