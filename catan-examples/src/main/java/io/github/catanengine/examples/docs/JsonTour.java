package io.github.catanengine.examples.docs;

import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.model.Player;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;

/** Saves and restores a game, and takes one action from a client, all as JSON. */
public final class JsonTour {
  private JsonTour() {}

  /** Runs the tour. */
  public static void main(String[] args) {
    GameState game =
        GameState.start(GameConfig.builder().players("red", "blue", "white").seed(42).build());

    // snippet json-save
    GameJson json = GameJson.standard();
    String saved = json.write(game);
    GameState restored = json.readState(saved); // equal to game, and goes on as it would
    // end snippet
    System.out.println(restored.equals(game));

    System.out.println(
        serve(json, game, game.player("red"), "{\"type\":\"roll\",\"player\":\"red\"}"));
  }

  // snippet json-serve
  static List<String> serve(GameJson json, GameState game, Player sender, String request) {
    Action action = json.readAction(game.config(), request);
    Optional<Refusal> refusal = game.view(sender).check(action); // refuses others' actions too
    if (refusal.isPresent()) {
      return List.of(json.write(refusal.get()));
    }
    Events events = game.apply(action, new SecureRandom()); // players could work out the seed
    return List.of(
        json.write(game.config(), events.seenBy(sender)), json.write(events.state().view(sender)));
  }
  // end snippet
}
