package io.github.catanengine.variants;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.OutputFormat;
import com.networknt.schema.SchemaId;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecVersion;
import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.Phrasebook;
import io.github.catanengine.SampleGames;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.Event;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** With {@code -Dschema.update=true}, the schemas in the jars are written anew. */
class SchemaTest {
  private static final GameJson JSON = GameJson.standard().withSentences();
  private static final List<GameConfig> SAMPLES = SampleGames.of(VariantRegistry.installed());
  private static final String TEXT = JSON.schema(SAMPLES);
  private static final String BASE_TEXT = JSON.withVariants(VariantRegistry.empty()).schema();
  private static final JsonSchemaFactory LIBRARY =
      JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7);
  private static final JsonSchema SCHEMA = LIBRARY.getSchema(TEXT);
  private static final JsonSchema BASE = LIBRARY.getSchema(BASE_TEXT);
  private static final GameConfig TABLE =
      GameConfig.builder().players("red", "blue", "white").seed(1).build();
  private static final int MOST_STEPS = 700;

  private static boolean admits(JsonSchema schema, String document) {
    return schema.validate(document, InputFormat.JSON, OutputFormat.BOOLEAN);
  }

  private static void assertValid(JsonSchema schema, String document) {
    assertThat(admits(schema, document))
        .withFailMessage(
            () ->
                document
                    + "\n"
                    + schema.validate(document, InputFormat.JSON).stream()
                        .filter(error -> error.getType().equals("additionalProperties"))
                        .limit(40)
                        .toList())
        .isTrue();
  }

  /** The base game, each variant and scenario alone, and the two expansions together. */
  static Collection<GameConfig> games() {
    Map<List<String>, GameConfig> games = new LinkedHashMap<>();
    for (GameConfig sample : SAMPLES) {
      List<String> names = sample.variants().stream().map(Variant::name).toList();
      if (names.size() < 2 || names.containsAll(List.of("cities-and-knights", "seafarers"))) {
        games.putIfAbsent(
            sample.variants().stream()
                .map(one -> one.name() + one.settings().toMap().get("scenario"))
                .toList(),
            sample);
      }
    }
    return games.values();
  }

  /** Of one game's many like documents, the first of each phase, verb and sentence is validated. */
  @ParameterizedTest(name = "{index}")
  @MethodSource("games")
  void aRealGameIsValid(GameConfig config) {
    JsonSchema schema = config.variants().isEmpty() ? BASE : SCHEMA;
    Set<Object> seen = new HashSet<>();
    List<Event> told = new ArrayList<>();
    Random random = new Random(1);
    GameState game = GameState.start(config);
    for (int step = 0; step < MOST_STEPS && game.winner().isEmpty(); step++) {
      Action action = game.legalActions().get(random.nextInt(game.legalActions().size()));
      if (seen.add(game.phase())) {
        assertValid(schema, JSON.write(game.view(action.player())));
        game.check(EndTurn.of(action.player()))
            .ifPresent(refusal -> assertValid(schema, JSON.write(refusal)));
      }
      if (seen.add(action.getClass())) {
        assertValid(schema, JSON.write(game.config(), action));
      }
      Events events = game.apply(action);
      for (Iterable<Event> some : List.of(events, events.seenBy(game.players().get(0)))) {
        for (Event event : some) {
          if (seen.add(game.sentence(event).key())) {
            told.add(event);
          }
        }
      }
      game = events.state();
    }
    assertValid(schema, JSON.write(config));
    assertValid(schema, JSON.write(game.config(), told));
    assertValid(schema, JSON.write(game));
    assertValid(schema, JSON.write(game.onlookerView()));
    assertValid(schema, JSON.writeGeometry(game.board()));
  }

  @Test
  void theOtherDocumentsAreValid() {
    assertValid(BASE, JSON.write(Outcome.dice(3, 4)));
    assertValid(BASE, JSON.write(Outcome.named("knight")));
    assertValid(BASE, JSON.write(Phrasebook.of(List.of(TABLE))));
    assertValid(
        BASE,
        GameJson.standard()
            .write(GameState.start(TABLE).check(EndTurn.of(TABLE.player("red"))).orElseThrow()));
    assertValid(
        BASE,
        JSON.write(
            TABLE,
            Offer.of(TABLE.player("red"), Cards.of(1, Resource.ORE), Cards.of(2, Resource.WOOL))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "format":1        | "format":2
          "kind":"view"     | "kind":"snapshot"
          "version":0,      | ''
          "version":0       | "version":"0"
          "version":0       | "version":-1
          "deckSize"        | "secret":1,"deckSize"
          "handSize"        | "secret":1,"handSize"
          "phase":"         | "phase":"no-
          "type":"roll"     | "type":"fly"
          "type":"roll"     | "type":"road"
          "type":"roll"     | "type":"road","side":"c3.N"
          "type":"roll"     | "type":"pirate"
          "hand":{}         | "hand":{"paper":1}
          "variantState":{} | "variantState":{"chess/board":1}
          """)
  void aWrongViewIsInvalid(String right, String wrong) {
    GameState game = GameState.start(TABLE);
    String view = JSON.write(game.view(game.currentPlayer()));
    assertThat(view).contains(right);
    assertValid(BASE, view);
    assertThat(admits(BASE, view.replace(right, wrong))).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | {"type":"cities-and-knights/city-improved","player":"red","area":"trade","level":1}
          false | {"type":"cities-and-knights/city-improved","player":"red","area":"magic","level":1}
          false | {"type":"cities-and-knights/city-improved","player":"red","area":"trade"}
          false | {"type":"city-improved","player":"red","area":"trade","level":1}
          true  | {"type":"card-stolen","thief":"red","victim":"blue","card":null}
          false | {"type":"card-stolen","thief":"red","victim":"blue"}
          """)
  void anEventHasExactlyTheFieldsOfItsType(boolean valid, String event) {
    assertThat(admits(SCHEMA, "{\"format\":1,\"kind\":\"events\",\"events\":[" + event + "]}"))
        .isEqualTo(valid);
  }

  @Test
  void itIsASchemaOfDraft7() {
    assertValid(LIBRARY.getSchema(SchemaLocation.of(SchemaId.V7)), TEXT);
  }

  /** Catches a key that is written too seldom for the games above to show it. */
  @Test
  void everyKeyAndKindInTheWritersSourceIsInTheSchema() throws IOException {
    Pattern written =
        Pattern.compile(
            "(?:(?:\\.put|\\.allow|Map\\.of|document)\\(|putIfAny\\(\\s*out,|(?m:^ +))\\s*\"([a-zA-Z-]+)\"[,)]");
    Set<String> keys = new TreeSet<>();
    try (Stream<Path> files =
        Files.list(Path.of("../catan-core/src/main/java/io/github/catanengine/json"))) {
      for (Path file :
          files
              .filter(file -> file.toString().matches(".*(Json|Writer|Spellings)\\.java"))
              .toList()) {
        written.matcher(Files.readString(file)).results().forEach(key -> keys.add(key.group(1)));
      }
    }
    assertThat(keys).contains("exempt", "winners", "faceDown", "toSeveral", "geometry");
    assertThat(keys).filteredOn(key -> !BASE_TEXT.contains('"' + key + '"')).isEmpty();
  }

  @Test
  void theSchemasInTheJarsAreCurrent() throws IOException {
    for (Map.Entry<String, String> module :
        Map.of("catan-core", BASE_TEXT, "catan-variants", TEXT).entrySet()) {
      Path file =
          Path.of(
              "..",
              module.getKey(),
              "src/main/resources/META-INF/catan",
              module.getKey() + ".schema.json");
      if (Boolean.getBoolean("schema.update")) {
        Files.writeString(file, module.getValue());
      }
      assertThat(file).as("run this test with -Dschema.update=true").hasContent(module.getValue());
    }
  }
}
