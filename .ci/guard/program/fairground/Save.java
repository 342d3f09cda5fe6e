package fairground;

import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.PlayerView;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantRegistry;
import io.github.catanengine.variants.harbormaster.Harbormaster;
import io.github.catanengine.variants.soccer.SoccerField;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** Plays some games, and stores each in every format in a folder under the one given. */
public final class Save {
  private static final GameJson JSON = GameJson.standard();

  private Save() {}

  public static void main(String[] args) throws IOException {
    for (Map.Entry<String, GameConfig> game : games().entrySet()) {
      save(game.getValue(), Files.createDirectories(Path.of(args[0], game.getKey())));
    }
  }

  static SortedMap<String, GameConfig> games() {
    Variant raffle = new Raffle.Factory().create(Map.of("roll", "8"));
    VariantRegistry installed = VariantRegistry.installed();
    return new TreeMap<>(
        Map.of(
            "base",
            table(1, "ship", "resign", "pirate", "gold").board(NamedBoard.RANDOM).build(),
            "beginner",
            table(2, "ship", "resign", "sea")
                .board(NamedBoard.BEGINNER)
                .options(
                    Options.standard()
                        .withSetup(Options.Setup.BEGINNER)
                        .withPhases(Options.Phases.SEPARATE))
                .build(),
            "raffle",
            table(3, "ship", "resign", "Zoë").addVariant(raffle).build(),
            "raffle-soccer",
            table(29, "ship", "resign", "red", "blue")
                .addVariant(raffle)
                .addVariant(SoccerField.standard())
                .build(),
            "ferries",
            table(5, "red", "blue", "white").addVariant(new Ferries.Factory().create()).build(),
            "shipped",
            table(6, "ship", "resign", "supply", "knight2", "white")
                .addVariant(installed.parse("five-six"))
                .addVariant(installed.parse("dice-deck"))
                .addVariant(installed.parse("friendly-robber"))
                .addVariant(installed.parse("no-early-sevens"))
                .addVariant(Harbormaster.standard())
                .option("victory-points", "8")
                .build()));
  }

  private static GameConfig.Builder table(long seed, String... players) {
    return GameConfig.builder().players(players).seed(seed);
  }

  private static void save(GameConfig config, Path folder) throws IOException {
    History game = Play.out(History.of(GameState.start(config)));
    GameRecord.save(game, folder.resolve("whole.game"));
    GameRecord.save(game.upTo(game.size() / 2), folder.resolve("half.game"));
    Files.writeString(folder.resolve("config.json"), JSON.write(config));

    // One line for each step.
    List<Events> steps = game.steps();
    Player first = config.players().get(0);
    Files.write(
        folder.resolve("actions.jsonl"), each(steps, step -> JSON.write(config, step.action())));
    Files.write(folder.resolve("events.jsonl"), each(steps, step -> JSON.write(config, step)));
    Files.write(
        folder.resolve("seen.jsonl"), each(steps, step -> JSON.write(config, step.seenBy(first))));

    List<GameState> moments = moments(game);
    Files.write(folder.resolve("snapshots.jsonl"), each(moments, JSON::write));
    List<PlayerView> views = new ArrayList<>();
    for (GameState moment : moments) {
      moment.players().forEach(player -> views.add(moment.view(player)));
      views.add(moment.onlookerView());
    }
    Files.write(folder.resolve("views.jsonl"), each(views, JSON::write));
  }

  /** Returns the last state of each phase, with and without an offer open. */
  private static List<GameState> moments(History game) {
    Map<List<Object>, GameState> moments = new LinkedHashMap<>();
    for (Events step : game.steps()) {
      GameState state = step.state();
      moments.put(List.of(state.phase(), state.offers().isEmpty()), state);
    }
    return List.copyOf(moments.values());
  }

  private static <T> List<String> each(List<T> values, Function<T, String> writer) {
    return values.stream().map(writer).toList();
  }
}
