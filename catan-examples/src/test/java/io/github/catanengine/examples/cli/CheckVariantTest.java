package io.github.catanengine.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.cards.Resource;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckVariantTest {
  private static final String PLUGIN =
      """
      package tolls;

      import io.github.catanengine.cards.*;
      import io.github.catanengine.events.*;
      import io.github.catanengine.model.*;
      import io.github.catanengine.spi.*;

      public final class Toll extends VariantFactory {
        static final Setting<Integer> WOOL = Setting.number("wool", 0, 0, 9, "paid for a turn");

        public Toll() {
          super("toll", "A turn costs wool.", Toll::make, WOOL);
        }

        static Variant make(Settings settings) {
          Cards toll = Cards.of(settings.get(WOOL), Resource.WOOL);
          return new Variant(settings) {
            @Override
            public void define(Rules rules) {
              rules.on(TurnEnded.class, (table, end) -> {
                table.move(Pile.hand(end.player()), Pile.BANK, toll);
              });
            }
          };
        }
      }
      """;

  /** A check that takes a while says how far it has come. */
  private static final String ONLY_PROGRESS = "([a-z -]+: \\d+ of \\d+ games?\\R)*";

  private static CatanCall check(String... words) {
    return CatanCall.of(
        Stream.concat(Stream.of("check-variant", "--compare", "4"), Stream.of(words)).toArray());
  }

  private static String buildPlugin(Path folder) throws Exception {
    Path source = Files.writeString(folder.resolve("Toll.java"), PLUGIN);
    Path core = Path.of(Variant.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                null,
                "-proc:none",
                "-cp",
                core.toString(),
                "-d",
                folder.toString(),
                source.toString());
    assertThat(status).isZero();
    Path jar = folder.resolve("toll.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
        Stream<Path> classes = Files.list(folder.resolve("tolls"))) {
      for (Path file : classes.toList()) {
        out.putNextEntry(new JarEntry("tolls/" + file.getFileName()));
        Files.copy(file, out);
      }
      out.putNextEntry(new JarEntry("META-INF/services/" + VariantFactory.class.getName()));
      out.write("tolls.Toll\n".getBytes(UTF_8));
    }
    return jar.toString();
  }

  @Test
  void soundVariantsPass() {
    CatanCall result =
        check(
            "dice-deck",
            "left=3",
            "--variant",
            "no-early-sevens rounds=1",
            "--games",
            "2",
            "--seed",
            "7",
            "--players",
            "3",
            "--option",
            "victory-points=4");

    assertThat(result.status()).isZero();
    assertThat(result.out())
        .startsWith("dice-deck left=3 + no-early-sevens rounds=1: passed")
        .contains(
            "2 games", "from seed 7", "Numbers of players: 3", "95% intervals", "seat 3 wins");
    assertThat(result.err()).matches(ONLY_PROGRESS);
  }

  @Test
  void aPluginIsCheckedAndItsFailureReplays(@TempDir Path folder) throws Exception {
    String jar = buildPlugin(folder);

    assertThat(check("toll", "--plugin", jar, "--games", "1", "--quick").status()).isZero();

    CatanCall broken = check("toll", "wool=2", "--plugin", jar, "--games", "1");
    assertThat(broken.status()).isEqualTo(1);
    assertThat(broken.out())
        .contains("toll wool=2: FAILED", "Broken law no-exception", "Thrown from Toll.java:21");
    assertThat(broken.err()).matches(ONLY_PROGRESS);

    Path record =
        Files.writeString(
            folder.resolve("failure.game"),
            broken.out().substring(broken.out().indexOf("catan 1")));
    CatanCall replayed = check("toll", "--plugin", jar, "--replay", record.toString());
    assertThat(replayed.status()).isEqualTo(1);
    assertThat(replayed.out()).startsWith("Broken law no-exception").contains("2 wool");
  }

  /** Makes whichever resource a set names first cheaper. */
  public static final class Bargain extends VariantFactory {
    public Bargain() {
      super(
          "bargain",
          "One resource trades two for one.",
          settings ->
              new Variant(settings) {
                @Override
                public void define(Rules rules) {
                  Resource cheap = Set.of(Resource.WOOL, Resource.GRAIN).iterator().next();
                  rules.tradeRate((game, player, given, usual) -> given.equals(cheap) ? 2 : usual);
                }
              });
    }
  }

  @Test
  @Tag("long")
  void aRuleThatDependsOnHashOrderIsFoundInASecondJvm(@TempDir Path folder) throws Exception {
    String plugin = CatanCall.plugin(folder, Bargain.class).toString();

    CatanCall result = check("bargain", "--plugin", plugin, "--games", "1");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out())
        .startsWith("bargain: FAILED")
        .contains("Broken law determinism: a second JVM disagrees about the legal list");

    Path record =
        Files.writeString(
            folder.resolve("failure.game"),
            result.out().substring(result.out().indexOf("catan 1")));
    assertThat(check("bargain", "--plugin", plugin, "--replay", record.toString()).out())
        .startsWith("Broken law determinism");
    assertThat(check("bargain", "--plugin", plugin, "--games", "1", "--one-jvm").status()).isZero();
  }

  @Test
  void aWrongCallSaysWhatIsValid() {
    Map<List<String>, String> calls =
        Map.of(
            List.of(), "NAME",
            List.of("dice-dek"), "dice-deck",
            List.of("dice-deck", "lft=3"), "left",
            List.of("dice-deck", "left"), "KEY=VALUE",
            List.of("dice-deck", "--games", "0"), "1 or more",
            List.of("dice-deck", "--variant", "dice-deck"), "given twice",
            List.of("five-six", "--players", "3"), "5 to 6 players",
            List.of("five-six", "--option", "setup=beginner"), "beginner",
            List.of("dice-deck", "--replay", "absent.game"), "no such file",
            List.of("dice-deck", "--plugin", "absent.jar"), "no such file");

    calls.forEach((call, hint) -> check(call.toArray(String[]::new)).assertWrong(hint));
  }
}
