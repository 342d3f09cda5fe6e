package io.github.catanengine.examples.bots;

import io.github.catanengine.bots.Entrant;
import java.util.List;

/** The example bots by name: {@code Bots.named("greedy").newBot(random)}. */
public final class Bots {
  private static final List<Entrant> ALL =
      List.of(
          Entrant.random(), Entrant.of("greedy", GreedyBot::new), Entrant.of("mcts", MctsBot::new));

  private Bots() {}

  /** Returns the names that {@link #named} knows. */
  public static List<String> names() {
    return ALL.stream().map(Entrant::name).toList();
  }

  /**
   * Returns the kind of bot with a name, in any letter case.
   *
   * @throws IllegalArgumentException if there is none; the message lists the names
   */
  public static Entrant named(String name) {
    for (Entrant entrant : ALL) {
      if (entrant.name().equalsIgnoreCase(name)) {
        return entrant;
      }
    }
    throw new IllegalArgumentException(
        "unknown bot '" + name + "'; valid: " + String.join(", ", names()));
  }
}
