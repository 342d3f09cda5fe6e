package io.github.catanengine.variants.seafarers;

import io.github.catanengine.board.Terrain;
import java.util.Optional;

/** Through the Desert. */
final class ThroughTheDesert extends Scenario {
  ThroughTheDesert() {
    super("through-the-desert", "Through the Desert", 14);
  }

  @Override
  public int islandBonus() {
    return 2;
  }

  @Override
  public boolean formsIslands(Terrain land) {
    return !land.equals(Terrain.DESERT);
  }

  @Override
  protected Optional<String> map(int players) {
    return OwnMap.builtIn(this, players);
  }
}
