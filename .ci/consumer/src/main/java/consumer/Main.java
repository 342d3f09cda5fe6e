package consumer;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.actions.Action;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.variants.knights.CitiesAndKnights;
import io.github.catanengine.variants.knights.actions.RecruitKnight;
import io.github.catanengine.variants.knights.actions.ThrowEventDie;
import io.github.catanengine.variants.seafarers.BuildShip;
import io.github.catanengine.variants.seafarers.Seafarers;
import io.github.catanengine.variants.soccer.Kick;
import io.github.catanengine.variants.soccer.SoccerField;
import java.util.List;
import java.util.Random;

/**
 * Plays and saves a game of Soccer Field, of each expansion and of both together. The argument says
 * whether Jackson should be there.
 */
public final class Main {
  private static final int STEP_CAP = 100_000;

  private Main() {}

  public static void main(String[] args) {
    boolean jackson = args[0].equals("with-jackson");
    require(hasJackson() == jackson, "expected to run " + args[0]);
    require(jackson || refusesJson(), "JSON did not ask for Jackson");

    Variant seafarers = Seafarers.standard();
    Variant knights = CitiesAndKnights.standard();
    System.out.println(
        "games were won after "
            + List.of(
                play(jackson, Kick.class, SoccerField.standard()),
                play(jackson, BuildShip.class, seafarers),
                play(jackson, RecruitKnight.class, knights),
                play(jackson, ThrowEventDie.class, seafarers, knights))
            + " steps");
  }

  /** Returns the length of a random game, in which a kind of action must have been taken. */
  private static int play(boolean jackson, Class<? extends Action> typical, Variant... variants) {
    GameConfig.Builder table = GameConfig.builder().players("red", "blue", "white").seed(3);
    List.of(variants).forEach(table::addVariant);
    GameState game = GameState.start(table.build());
    boolean taken = false;
    Random random = new Random(42);
    History history = History.of(game);
    while (game.winner().isEmpty()) {
      require(history.size() < STEP_CAP, "the game does not end");
      var actions = game.legalActions();
      Action action = actions.get(random.nextInt(actions.size()));
      taken |= typical.isInstance(action);
      history = history.apply(action);
      game = history.state();
    }
    require(taken, "nobody took a " + typical.getSimpleName());
    // Both readers find the variants as services.
    require(GameRecord.parse(GameRecord.write(history)).state().equals(game), "the record differs");
    if (jackson) {
      GameJson json = GameJson.standard();
      require(json.readState(json.write(game)).equals(game), "the snapshot differs");
    }
    return history.size();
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
