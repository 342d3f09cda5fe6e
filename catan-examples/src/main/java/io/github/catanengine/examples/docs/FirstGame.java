package io.github.catanengine.examples.docs;

import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.variants.soccer.SoccerField;
import java.util.List;
import java.util.Random;

/** The example of the README. */
public final class FirstGame {
  private FirstGame() {}

  /** Plays a game of Soccer Field at random, and tells what happens. */
  public static void main(String[] args) {
    // snippet first-game
    GameConfig.Builder table = GameConfig.builder().players("red", "blue", "white").seed(42);
    GameState game = GameState.start(table.addVariant(SoccerField.standard()).build());
    Random random = new Random(1);
    while (game.winner().isEmpty()) {
      List<Action> legal = game.legalActions();
      Events events = game.apply(legal.get(random.nextInt(legal.size())));
      events.forEach(System.out::println); // "blue builds a road on c3.NE", and so on
      game = events.state(); // the old state is untouched
    }
    // end snippet
  }
}
