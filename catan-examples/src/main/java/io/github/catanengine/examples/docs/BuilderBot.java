package io.github.catanengine.examples.docs;

// snippet bot-factory
import io.github.catanengine.PlayerView;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BuildCity;
import io.github.catanengine.actions.BuildSettlement;
import io.github.catanengine.bots.BotFactory;
import io.github.catanengine.spi.Setting;
import java.util.List;
import java.util.random.RandomGenerator;

/** Builds when it can, and otherwise plays at random. */
public final class BuilderBot extends BotFactory {
  private static final Setting<Integer> EAGERNESS =
      Setting.number("eagerness", 100, 0, 100, "How many of 100 chances to build it takes.");

  /** Declares the bot. */
  public BuilderBot() {
    super(
        "builder",
        "Builds when it can.",
        settings -> random -> view -> choose(view, settings.get(EAGERNESS), random),
        EAGERNESS);
  }

  private static Action choose(PlayerView view, int eagerness, RandomGenerator random) {
    List<Action> legal = view.legalActions();
    List<Action> builds =
        legal.stream().filter(a -> a instanceof BuildCity || a instanceof BuildSettlement).toList();
    List<Action> among = !builds.isEmpty() && random.nextInt(100) < eagerness ? builds : legal;
    return among.get(random.nextInt(among.size()));
  }
}
// end snippet
