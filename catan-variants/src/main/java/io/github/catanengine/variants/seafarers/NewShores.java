package io.github.catanengine.variants.seafarers;

import io.github.catanengine.board.Board;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Heading for New Shores. */
final class NewShores extends Scenario {
  NewShores() {
    super("new-shores", "Heading for New Shores", 14);
  }

  @Override
  public int islandBonus() {
    return 2;
  }

  @Override
  protected Optional<String> map(int players) {
    return OwnMap.builtIn(this, players);
  }

  @Override
  protected Board dealBoard(Board map, int players, RandomGenerator random) {
    return players == 4 ? Shuffles.harbors(map, random) : map;
  }
}
