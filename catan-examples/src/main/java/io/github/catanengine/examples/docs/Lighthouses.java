package io.github.catanengine.examples.docs;

import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Counter;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Setting;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.variants.seafarers.Chart;
import io.github.catanengine.variants.seafarers.Scenario;
import io.github.catanengine.variants.seafarers.Seafarers;
import java.util.Optional;

// snippet lighthouses
/** A scenario in which each player's first ship at the lighthouse earns a chit and a pick. */
public final class Lighthouses extends Scenario {
  private static final Setting<Corner> LIGHT =
      Setting.of("light", "CORNER", Corner::parse, Corner::toString, "where the lighthouse is");
  private static final Counter VISITS = Counter.named("visits");

  /** Makes the scenario. */
  public Lighthouses() {
    super("lighthouses", "The Lighthouse", 8, LIGHT);
  }

  @Override
  public int islandBonus() {
    return 1;
  }

  @Override
  protected Optional<String> map(int players) {
    return Optional.of(
        """
        catan 1
        players red blue
        variant lighthouses start=b2 light=b4.NE
        row a1 forest 5, pasture 9, hills 4, sea
        row b1 fields 6, mountains 10, forest 3, sea, gold 11
        row c1 hills 11, pasture 4, fields 9, pasture 8, sea, sea
        row d2 forest 8, desert, mountains 5, sea, fields 10
        """);
  }

  @Override
  public void define(Rules rules, Settings settings, Chart chart) {
    Corner light =
        settings.find(LIGHT).orElseThrow(() -> new IllegalArgumentException("say where light= is"));
    rules.counter(VISITS);
    Seafarers.onShipArrival(
        rules,
        (table, player, side) -> {
          if (side.corners().contains(light) && table.count(VISITS, player) == 0) {
            table.add(VISITS, player, 1);
            table.add(Seafarers.CHITS, player, 1);
            table.schedule(Seafarers.PICK, player);
          }
        });
  }

  /** Registered as a service, it offers {@code variant lighthouses}. */
  public static final class Factory extends Seafarers.Factory {
    /** Is called by the service loader. */
    public Factory() {
      super(new Lighthouses());
    }
  }
}
// end snippet
