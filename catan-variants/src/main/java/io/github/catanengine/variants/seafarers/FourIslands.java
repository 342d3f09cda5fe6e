package io.github.catanengine.variants.seafarers;

import java.util.Optional;

/** The Four Islands. */
final class FourIslands extends Scenario {
  FourIslands() {
    super("four-islands", "The Four Islands", 13);
  }

  @Override
  public int islandBonus() {
    return 2;
  }

  @Override
  protected Optional<String> map(int players) {
    return OwnMap.builtIn(this, players);
  }
}
