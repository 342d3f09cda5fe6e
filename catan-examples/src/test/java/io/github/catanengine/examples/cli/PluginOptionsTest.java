package io.github.catanengine.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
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
    assertWrong(folder, "a folder, not a jar");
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
  void everyCommandTakesIt() {
    assertThat(Catan.class.getAnnotation(Command.class).subcommands())
        .isNotEmpty()
        .allSatisfy(
            command ->
                assertThat(new CommandLine(command).getCommandSpec().findOption("--plugin"))
                    .isNotNull());
  }
}
