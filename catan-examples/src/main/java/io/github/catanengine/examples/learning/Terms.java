package io.github.catanengine.examples.learning;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.GameConfig;
import io.github.catanengine.bots.Entrant;
import io.github.catanengine.bots.Referee;
import java.util.List;
import java.util.Optional;

/**
 * What all games of an environment have in common.
 *
 * @param config whose seed does not matter
 * @param opponents clockwise from the learner: a bot, or nothing for the learner again
 * @param turnLimit after how many turns a game is truncated
 */
public record Terms(
    GameConfig config, List<Optional<Entrant>> opponents, Referee referee, int turnLimit) {
  /** Checks that there is an opponent for each other seat, and a turn to play. */
  public Terms {
    int others = config.players().size() - 1;
    checkArgument(opponents.size() == others, "the game needs %s opponents", others);
    checkArgument(turnLimit > 0, "a game needs at least one turn, not %s", turnLimit);
    opponents = List.copyOf(opponents);
  }
}
