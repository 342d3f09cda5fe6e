package io.github.catanengine.checker;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.PlayerView;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.position.Rehearsal;
import io.github.catanengine.json.GameJson;
import java.util.List;
import java.util.function.Function;

/** Checks that the JSON of one game reads back, and that a view's text tells no secret. */
final class JsonForms {
  static final boolean AVAILABLE = isAvailable();

  private final GameJson json;
  private boolean configChecked;

  JsonForms(Seating seating) {
    json = GameJson.standard().withVariants(seating.registry());
  }

  private static boolean isAvailable() {
    try {
      GameJson.standard();
      return true;
    } catch (IllegalStateException noJackson) {
      return false;
    }
  }

  /** Checks the forms that only the host gets. */
  void checkHost(History history) {
    GameState game = history.state();
    GameConfig config = game.config();
    if (!configChecked) {
      readsBack("the configuration", config, json::write, json::readConfig);
      configChecked = true;
    }
    try {
      readsBack("the snapshot", game, json::write, json::readState);
    } catch (Violation unread) {
      // The reader plays on from a snapshot to test it, and may have met a fault that is not
      // JSON's.
      throw Violation.in(() -> Rehearsal.run(Internals.stateOf(game)))
          .map(thrown -> thrown.within("had the game gone on"))
          .orElse(unread);
    }
    history
        .lastStep()
        .ifPresent(
            step -> {
              readsBack(
                  "the action",
                  step.action(),
                  action -> json.write(config, action),
                  text -> json.readAction(config, text));
              checkEvents(config, step.list());
            });
  }

  /** Checks the forms that one viewer gets. */
  void checkViewer(Secrecy secrecy, History history, GameState twin) {
    PlayerView view = secrecy.view(history.state());
    String text = readsBack("the view", view, json::write, json::readView);
    if (!text.equals(json.write(secrecy.view(twin)))) {
      throw new Violation(Law.VIEWS, "the JSON of %s's view tells a secret", secrecy.who());
    }
    history
        .lastStep()
        .filter(step -> !secrecy.seen(step).equals(step.list()))
        .ifPresent(step -> checkEvents(view.config(), secrecy.seen(step)));
  }

  private void checkEvents(GameConfig config, List<Event> events) {
    readsBack(
        "the list of events " + events,
        events,
        all -> json.write(config, all),
        text -> json.readEvents(config, text));
  }

  @CanIgnoreReturnValue
  private static <T> String readsBack(
      String what, T value, Function<T, String> writer, Function<String, T> reader) {
    try {
      String text = Violation.of(Law.JSON, () -> writer.apply(value));
      if (!Violation.of(Law.JSON, () -> reader.apply(text)).equals(value)) {
        throw new Violation(Law.JSON, "it reads back as another");
      }
      return text;
    } catch (Violation violation) {
      throw violation.within(what);
    }
  }
}
