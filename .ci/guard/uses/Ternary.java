package uses;

import io.github.catanengine.GameState;
import io.github.catanengine.PlayerView;
import io.github.catanengine.Playout;
import io.github.catanengine.model.Phase;
import java.util.List;

/** Compiles only if what a state, a playout and a view have in common is public. */
final class Ternary {
  private Ternary() {}

  static List<Phase> phases(boolean flag, GameState state, Playout playout, PlayerView view) {
    return List.of((flag ? state : playout).phase(), (flag ? state : view).phase());
  }

  static int points(boolean flag, GameState state, Playout playout) {
    var game = flag ? state : playout;
    return game.points(game.currentPlayer());
  }
}
