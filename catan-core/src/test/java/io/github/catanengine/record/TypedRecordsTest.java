package io.github.catanengine.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import io.github.catanengine.History;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people type and save them give the same game as the clean form. */
class TypedRecordsTest {
  private static final String CLEAN = Samples.text("records/format-1/every-statement.game");
  private static final History GAME = Workshop.reader().parse(CLEAN);

  static List<Named<UnaryOperator<String>>> habits() {
    return List.of(
        named(
            "upper case",
            text -> text.toUpperCase(Locale.ROOT).replace("S RED BLUE WHITE", "S red blue white")),
        named("lower case", text -> text.toLowerCase(Locale.ROOT)),
        named("tabs", text -> text.replace(" ", "\t")),
        named("extra spaces", text -> text.replaceAll("[ ,=\n]", "  $0  ")),
        named("no spaces", text -> text.replace(" -> ", "->").replace(", ", ",")),
        named("odd spaces", text -> text.replace(" ", "\u00A0\u202F\u3000\u200B")),
        named("blank lines", text -> "\n" + text.replace("\n", "\n\n \t\n")),
        named("comments", text -> text.replace("\n", "# red -> 3, 4 = 7\n")),
        named("CRLF", text -> text.replace("\n", "\r\n")),
        named("CR", text -> text.replace("\n", "\r")),
        named("VT", text -> text.replace("\n", " # note\013")),
        named("FF", text -> text.replace("\n", "\f")),
        named("NEL", text -> text.replace("\n", "\u0085")),
        named("line separator", text -> text.replace("\n", " # note\u2028")),
        named("paragraph separator", text -> text.replace("\n", "\u2029")),
        named("no final newline", String::strip),
        named("byte order mark", text -> "\uFEFF" + text),
        named("arrows", text -> text.replace("->", "→")),
        named("commas", text -> text.replaceAll("( \\d+ [a-z]+) (?=\\d)", "$1, ")),
        named("bare cards", text -> text.replaceAll(" 1 (?=[a-z])", " ")),
        named("cards one by one", text -> text.replace(" 2 ore", " ore, ore")),
        named(
            "other names",
            text ->
                text.replace("lumber", "wood")
                    .replace("wool", "sheep")
                    .replace("grain", "wheat")
                    .replace("brick", "clay")
                    .replace(" ore", " rock")),
        named(
            "resources for terrains",
            text -> text.replace(" forest", " wood").replace("fields", "grain")),
        named(
            "other spellings", text -> text.replace("c3.N\n", "b3.SW\n").replace("c3.E", "c4.W")));
  }

  @ParameterizedTest
  @MethodSource("habits")
  void givesTheSameGame(UnaryOperator<String> habit) {
    String typed = habit.apply(CLEAN);

    assertThat(typed).isNotEqualTo(CLEAN);
    assertThat(Workshop.reader().parse(typed)).isEqualTo(GAME);
  }

  @Test
  void headerLinesComeInAnyOrder() {
    List<String> lines = new ArrayList<>(CLEAN.lines().toList());
    Random random = new Random(1);
    for (int i = 0; i < 10; i++) {
      Collections.shuffle(lines.subList(2, lines.indexOf("")), random);
      assertThat(Workshop.reader().parse(String.join("\n", lines))).isEqualTo(GAME);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aByteOrderMarkTellsTheEncoding(Charset charset, @TempDir Path folder) throws IOException {
    String text = Samples.text("records/format-1/from-the-set-up.game");
    Path file = Files.writeString(folder.resolve("a.game"), "\uFEFF" + text, charset);

    assertThat(GameRecord.load(file)).isEqualTo(GameRecord.parse(text));
  }

  @Test
  void namesAreInAnyScriptAndKeepTheirSpelling() {
    History game =
        GameRecord.parse(
            """
            catan 1
            players Zoë Οδυσσεύς 🐑 a-
            board beginner
            ZOE\u0308 roll -> 1 1
            ΟΔΥΣΣΕΎΣ roll -> 1 2
            🐑 roll -> 1 3
            A- roll -> 1 4
            """);

    assertThat(GameRecord.write(game)).contains("\nZoë roll -> 1 1\nΟδυσσεύς roll -> 1 2\n🐑 roll");
    assertThat(RecordFiles.decode(GameRecord.write(game).getBytes(UTF_8)).text())
        .isEqualTo(GameRecord.write(game));
  }
}
