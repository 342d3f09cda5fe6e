package consumer;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.variants.soccer.SoccerField;
import java.util.Random;

/** Plays a Soccer Field game. The argument is {@code with-jackson} or {@code without-jackson}. */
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
    int steps = 0;
    while (game.winner().isEmpty()) {
      require(++steps <= STEP_CAP, "the game does not end");
      var actions = game.legalActions();
      game = game.apply(actions.get(random.nextInt(actions.size()))).state();
    }
    System.out.println(game.winner().orElseThrow() + " won after " + steps + " steps");
  }

  private static boolean hasJackson() {
    try {
      Class.forName("com.fasterxml.jackson.databind.ObjectMapper");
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
