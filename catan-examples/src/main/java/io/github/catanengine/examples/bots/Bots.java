package io.github.catanengine.examples.bots;

import io.github.catanengine.bots.BotFactory;
import io.github.catanengine.bots.BotRegistry;
import io.github.catanengine.bots.Entrant;
import io.github.catanengine.spi.Setting;

/** The library's bots and the examples by name: {@code Bots.named("greedy").newBot(random)}. */
public final class Bots {
  private static final Setting<Integer> ITERATIONS =
      Setting.number(
          "iterations", MctsBot.ITERATIONS, 1, 1_000_000, "How many deals it tries for a move.");

  private static final BotRegistry ALL =
      BotRegistry.standard()
          .with(
              BotFactory.of(
                  "greedy", "Scores each action by rules of thumb.", settings -> GreedyBot::new))
          .with(
              BotFactory.of(
                  "mcts",
                  "Searches the rest of its turn, over deals that fit its count of the cards.",
                  settings -> random -> new MctsBot(random, settings.get(ITERATIONS)),
                  ITERATIONS));

  private Bots() {}

  /** Returns all of them. */
  public static BotRegistry registry() {
    return ALL;
  }

  /**
   * Returns the kind of bot with a name, in any letter case, which settings may follow.
   *
   * @throws IllegalArgumentException if there is none; the message lists the names
   */
  public static Entrant named(String name) {
    return ALL.parse(name);
  }
}
