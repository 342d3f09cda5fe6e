package io.github.catanengine.examples;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.ActionIndex;
import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.Phrasebook;
import io.github.catanengine.SampleGames;
import io.github.catanengine.actions.Action;
import io.github.catanengine.events.Event;
import io.github.catanengine.examples.cookbook.Cookbook;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.VariantFactory;
import io.github.catanengine.spi.VariantRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the base game, the shipped variants and the cookbook can say. */
class ShippedWordingsTest {
  private static final VariantRegistry SHIPPED = Cookbook.beside(VariantRegistry.installed());
  private static final List<GameConfig> SAMPLES = SampleGames.of(SHIPPED);
  private static final Phrasebook PHRASEBOOK = Phrasebook.of(SAMPLES);
  private static final List<String> KEYS =
      PHRASEBOOK.wordings().stream().map(Wording::key).toList();
  private static final Path FROZEN = Path.of("src/test/resources/wordings.txt");
  private static final int MOST_STEPS = 250;

  /** Translations rest on these lines, so the file only ever grows. */
  @Test
  void keysAndTheirParametersNeverChange() throws IOException {
    List<String> now =
        PHRASEBOOK.wordings().stream().map(one -> one.key() + " " + one.parameters()).toList();
    List<String> frozen = Files.readAllLines(FROZEN);
    assertThat(frozen)
        .as("keys that were changed or lost")
        .filteredOn(line -> !now.contains(line))
        .isEmpty();
    assertThat(now)
        .as("new keys, to add to %s", FROZEN)
        .filteredOn(line -> !frozen.contains(line))
        .isEmpty();
  }

  @Test
  void noRefusalHasOnlyProse() {
    assertThat(PHRASEBOOK.inProse()).isEmpty();
  }

  @Test
  void eachKeyInTheSourceIsDeclaredOnceAndListed() throws IOException {
    Pattern declaration = Pattern.compile("Wording\\.of\\(\\s*\"([^\"]+)\",");
    List<String> declared = new ArrayList<>();
    for (String module : List.of("core", "variants", "examples")) {
      try (Stream<Path> files = Files.walk(Path.of("../catan-" + module, "src/main/java"))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          if (!file.getParent().endsWith("docs")) {
            declaration
                .matcher(Files.readString(file))
                .results()
                .forEach(key -> declared.add(key.group(1)));
          }
        }
      }
    }
    assertThat(declared).hasSizeGreaterThan(300).doesNotHaveDuplicates();
    assertThat(declared).filteredOn(key -> !KEYS.contains(key)).containsExactly("prose");
  }

  @Test
  void aKeyWithASlashBeginsWithItsVariant() {
    assertThat(
            KEYS.stream()
                .filter(key -> key.contains("/"))
                .map(key -> key.substring(0, key.indexOf('/'))))
        .isSubsetOf(SHIPPED.factories().stream().map(VariantFactory::name).toList());
  }

  @Test
  void allThatGamesSayIsListed() {
    Map<List<String>, GameConfig> games = new LinkedHashMap<>();
    for (GameConfig sample : SAMPLES) {
      if (sample.variants().size() < 2) {
        games.putIfAbsent(
            sample.variants().stream()
                .map(one -> one.name() + one.settings().toMap().get("scenario"))
                .toList(),
            sample);
      }
    }
    Set<Wording> said = new HashSet<>();
    games.values().forEach(config -> play(config, said));
    assertThat(said).hasSizeGreaterThan(100).isSubsetOf(PHRASEBOOK.wordings());
  }

  /** Plays at random, and at each step also tries a few actions from the whole index. */
  private static void play(GameConfig config, Set<Wording> said) {
    Random random = new Random(1);
    ActionIndex index = ActionIndex.of(config);
    GameState game = GameState.start(config);
    for (int step = 0; step < MOST_STEPS && game.winner().isEmpty(); step++) {
      Action action = game.legalActions().get(random.nextInt(game.legalActions().size()));
      for (int tries = 0; tries < 5; tries++) {
        game.check(index.action(action.player(), random.nextInt(index.size())))
            .ifPresent(refusal -> note(refusal.sentence(), said));
      }
      Events events = game.apply(action);
      for (Event event : events.seenBy(game.players().get(0))) {
        note(game.sentence(event), said);
      }
      game = events.state();
    }
  }

  private static void note(Object argument, Set<Wording> said) {
    if (argument instanceof Sentence sentence) {
      said.add(sentence.wording());
      sentence.arguments().values().forEach(part -> note(part, said));
    } else if (argument instanceof List<?> items) {
      items.forEach(item -> note(item, said));
    }
  }
}
