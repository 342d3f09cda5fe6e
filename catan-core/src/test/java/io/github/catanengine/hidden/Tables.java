package io.github.catanengine.hidden;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.Position;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Player;
import java.util.List;

/** Small positions for three players on the beginner board. */
final class Tables {
  static final Player RED = Player.of(0, "red");
  static final Player BLUE = Player.of(1, "blue");
  static final Player WHITE = Player.of(2, "white");

  private Tables() {}

  static GameConfig.Builder config(int victoryPoints) {
    return GameConfig.builder()
        .players("red", "blue", "white")
        .board(NamedBoard.BEGINNER)
        .option("victory-points", "" + victoryPoints)
        .seed(1);
  }

  static Position position(int victoryPoints) {
    return Position.of(config(victoryPoints).build());
  }

  static List<Cards> hands(GameState game) {
    return game.players().stream().map(game::hand).toList();
  }

  /** Plays a turn in which a 12 is rolled and nothing is done. */
  static GameState pass(GameState game) {
    Player player = game.currentPlayer();
    return game.apply(Roll.of(player), Outcome.dice(6, 6))
        .state()
        .apply(EndTurn.of(player))
        .state();
  }
}
