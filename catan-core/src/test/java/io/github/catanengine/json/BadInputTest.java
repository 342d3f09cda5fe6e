package io.github.catanengine.json;

import static io.github.catanengine.json.Fair.JSON;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.base.CharMatcher;
import com.google.common.base.Throwables;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.OutcomeDrawn;
import io.github.catanengine.spi.VariantRegistry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest {
  private static void assertRefused(Runnable reading, String path, String reason) {
    GameJsonException error = catchThrowableOfType(GameJsonException.class, reading::run);
    assertThat(error)
        .as("the error")
        .isNotNull()
        .hasMessage(path + ": " + error.reason())
        .hasMessageContaining(reason);
    assertThat(error.path()).isEqualTo(path);
  }

  @ParameterizedTest(name = "{0}: {1}")
  @CsvFileSource(resources = "impossible.txt", delimiter = '|', quoteCharacter = '`')
  void anImpossibleTextIsRefusedWithItsPath(
      String sample, String changes, String path, String reason) {
    String text = Trees.edit(Samples.text(sample), changes);
    assertRefused(() -> read(sample, text), path, reason);
  }

  private static void read(String sample, String text) {
    switch (sample.split("-", -1)[0]) {
      case "config" -> JSON.readConfig(text);
      case "snapshot" -> JSON.readState(text);
      case "view" -> JSON.readView(text);
      case "action" -> JSON.readAction(JsonFuzzer.CONFIG, text);
      case "events" -> JSON.readEvents(JsonFuzzer.CONFIG, text);
      default -> JSON.readOutcome(text);
    }
  }

  private static void assertShownEscaped(GameJsonException error) {
    Stream.concat(
            Stream.of(error.path(), error.reason()),
            Throwables.getCausalChain(error).stream().map(Throwable::getMessage))
        .forEach(said -> assertThat(said).doesNotContain("\033", "\n", "\u202e"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a\033[2J",
        "\033",
        "\u202e",
        "[\"a\nb\"]",
        "\"\\\033\"",
        "{\"a\\nb\\u001b\":tru\033}"
      })
  void invisibleCharactersInMalformedTextAreShownEscaped(String text) {
    assertShownEscaped(catchThrowableOfType(GameJsonException.class, () -> JSON.readState(text)));
  }

  /** Spoils each distinct key and string of the samples in turn. */
  @Test
  void invisibleCharactersInAnyKeyOrStringAreShownEscaped() throws IOException {
    Set<String> tried = new HashSet<>();
    int refused = 0;
    for (String sample : Samples.names()) {
      String text = Samples.text(sample);
      Matcher string = Pattern.compile("\"[^\"]*\"").matcher(text);
      for (String before = ""; string.find(); before = string.group()) {
        if (tried.add(before + string.group())) {
          String spoiled =
              new StringBuilder(text).insert(string.end() - 1, "\\u001b\\n\\u202e").toString();
          try {
            read(sample, spoiled);
          } catch (GameJsonException e) {
            assertShownEscaped(e);
            refused++;
          }
        }
      }
    }
    assertThat(refused).isGreaterThan(tried.size() / 2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ` `                          | $        | the text is empty
          []                           | $        | expected an object, not a list
          null                         | $        | expected an object, not null
          {} {}                        | $        | more text follows
          {"a":[1,{"b":}]}             | $.a[1].b | not JSON at line 1
          {"a":[1                      | $.a[0]   | not JSON at line 1
          {"a":NaN}                    | $.a      | not JSON at line 1
          {"a":{"b c":1,"b c":2}}      | $.a['b c'] | the key is given twice
          {"format":2,"new":[]}        | $.format | format 2 is newer than this library
          {"format":1.0}               | $.format | expected a whole number
          {"format":1,"kind":"view"}   | $.kind   | expected 'snapshot', not 'view'
          {"kind":"snapshot"}          | $.format | it is missing
          """)
  void aMalformedTextIsRefusedWithItsPath(String text, String path, String reason) {
    assertRefused(() -> JSON.readState(text), path, reason);
  }

  @Tag("slow")
  @Test
  void aTextPastTheLimitsIsRefused() {
    assertRefused(
        () -> JSON.readState(" ".repeat(Syntax.MOST_CHARACTERS + 1)),
        "$",
        "longer than 8388608 characters");
    assertRefused(
        () -> JSON.readState("[".repeat(100_000)), "$" + "[0]".repeat(64), "more than 64 levels");
    assertRefused(
        () -> JSON.readState("[" + "0,".repeat(1_000_000) + "0]"),
        "$[999999]",
        "more than 1000000 values");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          N                    | 1001  | $      | the number is longer than 1000 characters
          {"a":N}              | 1001  | $.a    | the number is longer than 1000 characters
          {"a":1,"b":0.N}      | 60000 | $.b    | the number is longer than 1000 characters
          {"a":[1,N]}          | 60000 | $.a[1] | the number is longer than 1000 characters
          {"N":1}              | 50001 | $      | a key is longer than 50000 characters
          {"a":{"b":1,"N":[]}} | 50001 | $.a    | a key is longer than 50000 characters
          """)
  void aLongNumberOrKeyIsRefusedInOurWords(String text, int length, String path, String reason) {
    assertThatThrownBy(() -> JSON.readState(text.replace("N", "9".repeat(length))))
        .isInstanceOf(GameJsonException.class)
        .hasMessage(path + ": " + reason);
  }

  @ParameterizedTest
  @ValueSource(strings = {"NaN", "+1", "[1", "[1}", "]", "/* */ 1", "\036 1", "{'a':1}", "01"})
  void aSyntaxErrorIsWholeAndGivesNoAdviceOnJackson(String text) {
    String reason =
        catchThrowableOfType(GameJsonException.class, () -> JSON.readState(text)).reason();
    assertThat(reason).startsWith("not JSON").doesNotContain("Feature", "Source", "`");
    assertThat(CharMatcher.is('(').countIn(reason)).isEqualTo(CharMatcher.is(')').countIn(reason));
  }

  @Test
  void aLongWordIsNotQuotedInFull() {
    String text =
        Trees.edit(Samples.text("snapshot-offers"), "robber='" + "a".repeat(100_000) + "'");
    assertRefused(
        () -> JSON.readState(text),
        "$.robber",
        "expected a name, not the string '" + "a".repeat(40) + "...'");
  }

  @Tag("slow")
  @Test
  void theWriterKeepsToTheReadersLimits() {
    List<Event> events = Collections.nCopies(340_000, OutcomeDrawn.of(1));
    assertThatThrownBy(() -> JSON.write(JsonFuzzer.CONFIG, events))
        .hasMessageContaining("the JSON would");
  }

  @Test
  void onlyRegisteredVariantsAreMade() {
    assertRefused(
        () ->
            GameJson.standard()
                .withVariants(VariantRegistry.empty())
                .readState(Samples.text("snapshot-variant")),
        "$.config.variants[0].name",
        "unknown variant 'fair'; valid: none");
  }

  /** Gives parts values that the same key has elsewhere, which gets far past the syntax. */
  @Tag("slow")
  @Test
  void whateverIsAcceptedAfterAPlausibleChangeCanBePlayed() throws IOException {
    List<Object> trees = new ArrayList<>();
    Map<String, List<Object>> values = new HashMap<>();
    for (String name : Samples.names()) {
      if (name.startsWith("snapshot") || name.startsWith("view")) {
        Object tree = Syntax.tree(Samples.text(name));
        trees.add(tree);
        Trees.parts(tree)
            .forEach(
                (path, part) ->
                    values.computeIfAbsent(sort(path), key -> new ArrayList<>()).add(part));
      }
    }
    Random random = new Random(1);
    int accepted = 0;
    int rounds = 60;
    for (Object tree : trees) {
      List<List<String>> paths = new ArrayList<>(Trees.parts(tree).keySet());
      paths.removeIf(
          path ->
              path.size() > 3
                  || Set.of("components", "marks", "legalActions").contains(path.get(0)));
      for (int round = 0; round < rounds; round++) {
        List<String> path = paths.get(random.nextInt(paths.size()));
        List<Object> others = values.get(sort(path));
        Object value = random.nextInt(5) == 0 ? null : others.get(random.nextInt(others.size()));
        accepted += JsonFuzzer.LAWS.accepts(Syntax.print(Trees.with(tree, path, value))) ? 1 : 0;
      }
    }
    assertThat(accepted).isStrictlyBetween(0, rounds * trees.size());
  }

  private static String sort(List<String> path) {
    return String.join("/", path).replaceAll("[0-9]+", "");
  }
}
