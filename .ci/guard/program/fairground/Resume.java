package fairground;

import static fairground.Play.require;

import io.github.catanengine.ActionIndex;
import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.PlayerView;
import io.github.catanengine.events.Event;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Opens all that {@link Save} stored, and plays on. */
final class Resume {
  private static final GameJson JSON = GameJson.standard();

  private final Path folder;
  private final GameConfig config;
  private final History game;

  private Resume(Path folder, GameConfig config) {
    this.folder = folder;
    this.config = config;
    this.game = Play.out(History.of(GameState.start(config)));
  }

  static void all(Path saved) throws IOException {
    for (Map.Entry<String, GameConfig> game : Save.games().entrySet()) {
      System.out.println("== " + game.getKey());
      Resume resume = new Resume(saved.resolve(game.getKey()), game.getValue());
      resume.tell();
      resume.openRecords();
      resume.openSteps();
      resume.openMoments();
    }
  }

  private void tell() {
    ActionIndex index = ActionIndex.of(config);
    System.out.println(index.size() + " numbered actions");
    game.steps()
        .forEach(step -> System.out.println(Play.describe(step.before(), step.action(), index)));
    System.out.println(Play.standing(game.state()));
  }

  private void openRecords() throws IOException {
    History whole = GameRecord.load(folder.resolve("whole.game"));
    require(whole.actions().equals(game.actions()), "the record has the actions");
    require(whole.state().equals(game.state()), "the record ends as the game does");
    History half = GameRecord.load(folder.resolve("half.game"));
    require(Play.out(half).state().equals(game.state()), "half a record plays on to the same end");
    require(GameRecord.parse(GameRecord.write(whole)).equals(whole), "the record is saved again");
  }

  private void openSteps() throws IOException {
    require(JSON.readConfig(lines("config.json").get(0)).equals(config), "the config is read");
    List<String> actions = lines("actions.jsonl");
    List<String> events = lines("events.jsonl");
    List<String> seen = lines("seen.jsonl");
    List<Events> steps = game.steps();
    require(actions.size() == steps.size(), "the game is as long as it was");
    GameState folded = game.start();
    for (int i = 0; i < steps.size(); i++) {
      Events step = steps.get(i);
      String at = " at step " + i;
      require(
          JSON.readAction(config, actions.get(i)).equals(step.action()), "the action is read" + at);
      List<Event> stored = JSON.readEvents(config, events.get(i));
      require(isWithin(stored, step.list()), "the stored events still happen" + at);
      require(
          isWithin(JSON.readEvents(config, seen.get(i)), step.seenBy(config.players().get(0))),
          "a player still sees the stored events" + at);
      folded = folded.fold(stored);
      require(folded.equals(step.state()), "the stored events fold to the state" + at);
    }
  }

  private void openMoments() throws IOException {
    for (String snapshot : lines("snapshots.jsonl")) {
      GameState state = JSON.readState(snapshot);
      String at = " at version " + state.version();
      require(state.equals(game.upTo(state.version()).state()), "the snapshot is the state" + at);
      require(
          Play.out(History.of(state)).state().equals(game.state()), "the snapshot plays on" + at);
      require(JSON.readState(JSON.write(state)).equals(state), "the snapshot is saved again" + at);
    }
    for (String text : lines("views.jsonl")) {
      PlayerView view = JSON.readView(text);
      String at = " at version " + view.version();
      GameState state = game.upTo(view.version()).state();
      require(view.equals(viewOf(state, view.viewer())), "the view is the state's" + at);
      require(
          view.equals(viewOf(view.sample(new Random(1)), view.viewer())),
          "a sample fits the view" + at);
    }
  }

  private static PlayerView viewOf(GameState state, Optional<Player> viewer) {
    return viewer.map(state::view).orElseGet(state::onlookerView);
  }

  /** A later release may tell of more, between the events that were stored. */
  private static boolean isWithin(List<Event> stored, List<Event> now) {
    int found = 0;
    for (Event event : now) {
      if (found < stored.size() && stored.get(found).equals(event)) {
        found++;
      }
    }
    return found == stored.size();
  }

  private List<String> lines(String file) throws IOException {
    return Files.readAllLines(folder.resolve(file));
  }
}
