package consumer;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.variants.soccer.SoccerField;
import java.util.Random;

/** Plays and saves a Soccer Field game. The argument says whether Jackson should be there. */
public final class Main {
  private static final int STEP_CAP = 100_000;

  private Main() {}

  public static void main(String[] args) {
    boolean jackson = args[0].equals("with-jackson");
    require(hasJackson() == jackson, "expected to run " + args[0]);

    GameState game =
        GameState.start(
            GameConfig.builder()
                .players("red", "blue", "white")
                .seed(42)
                .addVariant(SoccerField.standard())
                .build());
    Random random = new Random(42);
    History history = History.of(game);
    while (game.winner().isEmpty()) {
      require(history.size() < STEP_CAP, "the game does not end");
      var actions = game.legalActions();
      history = history.apply(actions.get(random.nextInt(actions.size())));
      game = history.state();
    }
    // Both readers find the variant as a service.
    require(GameRecord.parse(GameRecord.write(history)).state().equals(game), "the record differs");
    if (jackson) {
      GameJson json = GameJson.standard();
      require(json.readState(json.write(game)).equals(game), "the snapshot differs");
    } else {
      require(refusesJson(), "JSON did not ask for Jackson");
    }
    System.out.println(game.winner().orElseThrow() + " won after " + history.size() + " steps");
  }

  private static boolean refusesJson() {
    try {
      GameJson.standard();
      return false;
    } catch (IllegalStateException e) {
      return e.getMessage().contains("jackson-core");
    }
  }

  private static boolean hasJackson() {
    try {
      Class.forName("com.fasterxml.jackson.core.JsonFactory");
      return true;
    } catch (ClassNotFoundException e) {
      return false;
    }
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(otherwise);
    }
  }
}
