package io.github.catanengine.examples.docs;

import com.google.common.primitives.Booleans;
import io.github.catanengine.ActionIndex;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.ObservationIndex;
import io.github.catanengine.Playout;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Axis;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Rules;
import java.util.List;

/** The programs that docs/learning.md quotes. */
final class Observing extends HouseRule {
  @Override
  public void define(Rules rules) {
    new Windfall().define(rules);
    // snippet feature
    rules.feature(
        "taken",
        List.of(Axis.RESOURCE),
        (game, cells) -> game.state(Windfall.TAKEN).kinds().forEach(kind -> cells.add(1, kind)));
    // end snippet
  }

  public static void main(String[] args) {
    GameConfig config =
        GameConfig.builder()
            .players("red", "blue", "white")
            .addVariant(new Observing().create())
            .seed(1)
            .build();
    // snippet observe
    ObservationIndex observations = ObservationIndex.of(config);
    ActionIndex actions = ActionIndex.relative(config);
    float[] observation = new float[observations.size()];

    Playout game = GameState.start(config).playout();
    Player actor = game.actor();
    observations.write(game, actor, observation); // or write(view, observation)
    int choice = policy(observation, actions.mask(game));
    game.apply(actions.move(actor, choice));
    // end snippet
    System.out.println(game);
  }

  /** Stands in for a model. */
  private static int policy(float[] unused, boolean[] legal) {
    return Booleans.indexOf(legal, true);
  }
}
